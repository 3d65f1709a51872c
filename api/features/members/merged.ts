import { parseProfileNumber, profileNumber } from '#shared/domain/input/profile-number.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';

/** A record that an owner merged into `keptId`. Its profile number is on paper, so it must still work. */
export interface MergedRecord {
  memberId: number;
  publicId: string;
  keptId: number;
}

export const MergedRecord: Table<MergedRecord> = defineTable('merged_records', {
  key: ['memberId'],
  cascade: ['keptId'],
  movedByMerge: ['keptId'],
  async download({ db }, { id }) {
    const merged = await MergedRecord.query(db).where({ keptId: id }).pluck('memberId');
    return { formerProfileNumbers: merged.map((each) => profileNumber(each)) };
  },
  evidence: { formerProfileNumbers: true },
});

/** The id itself, unless that record was merged into another. */
export const keptIdOf = async ({ db }: Scope, id: number) =>
  (await MergedRecord.query(db).findById(id))?.keptId ?? id;

/** The id that a text leads to, whether or not anyone has it, if the text is a profile number. */
export async function idIfProfileNumber(scope: Scope, typed: string): Promise<number | undefined> {
  const parsed = parseProfileNumber(typed);
  return parsed.ok ? keptIdOf(scope, parsed.value) : undefined;
}

/** The id behind a call's `profileNumber`, whether or not anyone has it. */
export function idOfProfile(scope: Scope, typed: string): Promise<number> {
  const parsed = parseProfileNumber(typed);
  if (!parsed.ok) throw invalidField('profileNumber', parsed.problem);
  return keptIdOf(scope, parsed.value);
}
