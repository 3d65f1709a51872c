import type { Knex } from 'knex';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Someone } from '#api/features/members/model.ts';
import { listPairs, PAIR, type Pair } from '../browsing/pairs.ts';

/** `byId` is not interested in `memberId`, who is never told. */
export const Dismissal: Table<Pair> = defineTable('dismissals', {
  key: PAIR,
  cascade: PAIR,
  download: async ({ db }, member) => ({
    notInterested: await listPairs(Dismissal.knexTable(db), member),
  }),
  movedByMerge: PAIR,
});

/** Selects the ids that the viewer's search and matches leave out. Their pages stay open. */
export const dismissedBy = ({ db }: Scope, viewer: Someone): Knex.QueryBuilder =>
  Dismissal.knexTable(db).select('memberId').where({ byId: viewer.id });
