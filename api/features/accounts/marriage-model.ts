import type { MeetingPlace } from '#shared/domain/staying-in-touch.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { keepTallies } from '#api/features/tallies/keep-tallies.ts';

/** One for each member who closed their profile on marrying. It outlives the account. */
interface Marriage {
  memberId: number;
  marriedAt: number;
  /** `null` if they did not say. */
  met: MeetingPlace | null;
}

export const Marriage: Table<Marriage> = defineTable('marriages', {
  key: ['memberId'],
  async download({ db }, { id }) {
    const row = await Marriage.query(db).findById(id);
    return { marriage: row ? { at: isoInstant(row.marriedAt), met: row.met } : null };
  },
  evidence: { marriage: true },
  retention: 'For good, as a count that names no one',
  movedByMerge: ['memberId'],
  async onMerge({ db }, { keptId, goneId }) {
    if (await Marriage.query(db).findById(keptId)) await Marriage.query(db).deleteById(goneId);
  },
});
keepTallies(Marriage);
