import type { Scope } from '#api/platform/services.ts';

interface BiodataRow {
  memberId: number;
  /** `BiodataChoices`, as JSON. */
  choices: string;
}

export interface LinkRow {
  id: number;
  publicId: string;
  memberId: number;
  tokenHash: string;
  /** So that its owner can send the same link again. */
  sealedToken: string;
  label: string | null;
  opens: number;
  createdAt: number;
  expiresAt: number;
}

export const biodatas = ({ db }: Scope) => db<BiodataRow>('biodatas');
export const biodataLinks = ({ db }: Scope) => db<LinkRow>('biodata_links');

export const linkPurpose = (publicId: string) => `biodata link ${publicId}`;
