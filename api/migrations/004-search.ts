import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { memberId } from './columns.ts';

const FILTERS = [
  'paidUntil',
  'birthDay',
  'income',
  'height',
  'marriageStatus',
  'religion',
  'caste',
  'motherTongue',
  'education',
  'state',
  'city',
];

/** Leads with `first`, then holds every filter, so that a search never leaves the index. */
const covering = (...first: string[]) => [...new Set(['gender', ...first, 'memberId', ...FILTERS])];

export const up = (db: Knex) =>
  createTables(db, {
    listings(table) {
      memberId(table).primary();
      table.tinyint('gender').notNullable();
      table.bigInteger('approvedAt').notNullable();
      table.bigInteger('activeAt').notNullable();
      table.bigInteger('paidUntil').notNullable();
      table.integer('birthDay').notNullable();
      table.integer('income');
      table.smallint('height').notNullable();
      table.tinyint('marriageStatus').notNullable();
      for (const term of ['religion', 'caste', 'motherTongue', 'education', 'state', 'city']) {
        table.bigInteger(term);
      }
      table.index(covering('approvedAt'), 'listings_newest');
      table.index(covering('activeAt'), 'listings_recently_active');
      table.index(covering('caste', 'approvedAt'), 'listings_by_caste');
      table.index(covering('city', 'approvedAt'), 'listings_by_city');
    },
    name_terms(table) {
      table.string('term', 100).notNullable();
      memberId(table);
      table.primary(['term', 'memberId']);
      table.index(['memberId', 'term']);
    },
  });
