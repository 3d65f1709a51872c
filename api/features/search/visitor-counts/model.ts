import { DAY } from '#shared/domain/calendar.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';

export const KEPT_MS = 7 * DAY;
const SWEPT_AT_ONCE = 2000;

/** An answer that was given. It is repeated, so that no one sees it move when a person joins. */
export interface VisitorCount {
  question: string;
  atLeast: number | null;
  countedAt: number;
  /** How many profiles the whole site showed then. */
  siteSize: number;
}

export const VisitorCount: Table<VisitorCount> = defineTable('visitor_counts', {
  key: ['question'],
  aboutMembers: false,
});

export const sweepVisitorCounts = defineBatchedRoutine('visitorCounts.sweep', DAY, async (app) => {
  const old = () => VisitorCount.query(app.db).where('countedAt', '<=', app.now() - KEPT_MS);
  const questions = await old().limit(SWEPT_AT_ONCE).pluck('question');
  await old().whereIn('question', questions).delete();
  return questions.length === SWEPT_AT_ONCE;
});
