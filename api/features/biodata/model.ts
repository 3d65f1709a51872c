import type { BiodataChoices } from '#shared/contracts/records/biodata.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';

interface BiodataRow {
  memberId: number;
  choices: BiodataChoices;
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

export const BiodataRow: Table<BiodataRow> = defineTable('biodatas', {
  key: ['memberId'],
  json: ['choices'],
  cascade: ['memberId'],
  // The download gets passed around, so it holds no working link.
  async download({ db }, { id }) {
    const row = await BiodataRow.query(db).findById(id);
    const made = await LinkRow.query(db).where({ memberId: id }).orderBy('id');
    const links = made.map(({ label, opens, createdAt, expiresAt }) => ({
      label,
      opens,
      createdAt: isoInstant(createdAt),
      expiresAt: isoInstant(expiresAt),
    }));
    return { biodata: { choices: row?.choices ?? null, links } };
  },
  evidence: { biodata: true },
  movedByMerge: ['memberId'],
});

export const LinkRow: Table<LinkRow> = defineTable('biodata_links', {
  sealed: { sealedToken: ({ publicId }) => linkPurpose(publicId) },
  onRestore: 'empty',
  cascade: ['memberId'],
  noDownload: 'Comes out with the biodata',
  movedByMerge: ['memberId'],
});

export const linkPurpose = (publicId: string) => `biodata link ${publicId}`;
