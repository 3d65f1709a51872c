import { defineTable, type Table } from '#api/platform/db/table.ts';

/** The number that a member was imported with, so that no later import adds them again. */
interface ImportedNumber {
  memberId: number;
  digest: string;
}

export const ImportedNumber: Table<ImportedNumber> = defineTable('imported_numbers', {
  key: ['memberId'],
  digests: ['digest'],
  noDownload: 'Worked out from the profile',
  purgeBy: ['memberId'],
});
