import type { UploadType } from '#shared/domain/uploads.ts';
import type { Scope } from '#api/platform/services.ts';

export interface PerceptualHashRow {
  id: number;
  /** May be a member who has been deleted. */
  memberId: number;
  /** The file's public id. A document's hash is kept after its image is erased. */
  fileId: string;
  type: UploadType;
  /** The hash, from `encodeHash`. */
  print: string;
}

interface TextFlagRow {
  memberId: number;
  /** Of what was found, so that staff are asked again only if that changes. */
  mark: number;
  foundAt: number;
  clearedAt: number | null;
}

export const memberMarks = ({ db }: Scope) =>
  db<{ mark: number; memberId: number }>('member_marks');
/** Keyed hashes of the traits of deleted accounts, banned or not. */
export const traces = ({ db }: Scope) =>
  db<{ id: number; memberId: number; digest: string }>('banned_marks');
export const perceptualHashes = ({ db }: Scope) => db<PerceptualHashRow>('picture_prints');
export const bands = ({ db }: Scope) => db<{ band: number; printId: number }>('picture_bands');
/** Each match is there both ways round. */
export const matches = ({ db }: Scope) =>
  db<{ printId: number; otherId: number }>('picture_matches');
export const textFlags = ({ db }: Scope) => db<TextFlagRow>('text_flags');
