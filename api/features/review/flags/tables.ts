import type { UploadType } from '#shared/domain/uploads.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';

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

export const MemberMark: Table<{ mark: number; memberId: number }> = defineTable('member_marks', {
  key: ['mark', 'memberId'],
  cascade: ['memberId'],
  noDownload: 'Worked out from the profile',
  movedByMerge: [],
});

/** Keyed hashes of the traits of deleted accounts, banned or not. */
export const Trace: Table<{ memberId: number; digest: string }> = defineTable('banned_marks', {
  digests: ['digest'],
  noDownload: 'About an account that no longer exists',
  purgeBy: ['memberId'],
  movedByMerge: [],
});

export const PerceptualHashRow: Table<PerceptualHashRow> = defineTable('picture_prints', {
  noDownload: 'Worked out from the pictures',
  purgeBy: ['memberId'],
  movedByMerge: ['memberId'],
});

export const PictureBand: Table<{ band: number; printId: number }> = defineTable('picture_bands', {
  key: ['band', 'printId'],
  cascade: ['printId'],
  noDownload: 'Worked out from the pictures',
  movedByMerge: [],
});

/** Each match is there both ways round. */
export const PictureMatch: Table<{ printId: number; otherId: number }> = defineTable(
  'picture_matches',
  {
    key: ['printId', 'otherId'],
    cascade: ['printId', 'otherId'],
    noDownload: 'Worked out from the pictures',
    movedByMerge: [],
  },
);

export const TextFlagRow: Table<TextFlagRow> = defineTable('text_flags', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'Worked out from the profile',
  movedByMerge: [],
});
