import { defineTable, type Table } from '#api/platform/db/table.ts';
import { listPairs, PAIR, type Pair } from '../browsing/pairs.ts';

/** `byId` is not interested in `memberId`, who is never told. Their page stays open. */
export const Dismissal: Table<Pair> = defineTable('dismissals', {
  key: PAIR,
  cascade: PAIR,
  download: async ({ db }, member) => ({
    notInterested: await listPairs(Dismissal.knexTable(db), member),
  }),
  movedByMerge: PAIR,
});
