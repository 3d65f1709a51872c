import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Key } from './series.ts';

type Line = Record<Key | 'series', string | number> & { count: number; amount: number };

export const Tally: Table<Line> = defineTable('tallies', {
  key: ['series', 'status', 'day', 'stage', 'suspended', 'method'],
  aboutMembers: false,
});

export const TallyChange: Table<Line & { id: number }> = defineTable('tally_changes', {
  aboutMembers: false,
});
