import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';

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
  'moon',
];

/** Fifteen columns each. MySQL allows sixteen. */
const covering = (...first: string[]) => [...new Set(['gender', ...first, 'memberId', ...FILTERS])];

/** Rows that are there already get revision 0, and a routine fills them in. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'listings', {
    revision: (table, name) => table.smallint(name).notNullable().defaultTo(0),
    moon: (table, name) => table.smallint(name),
    degrees: (table, name) => table.integer(name),
    widerCaste: (table, name) => table.bigInteger(name),
    widerCity: (table, name) => table.bigInteger(name),
    diet: (table, name) => table.tinyint(name),
    mangal: (table, name) => table.tinyint(name),
    wishes: (table, name) => table.text(name),
  });
  await setIndexes(db, 'listings', {
    listings_newest: covering('approvedAt'),
    listings_recently_active: covering('activeAt'),
    listings_by_caste: covering('caste', 'approvedAt'),
    listings_by_city: covering('city', 'approvedAt'),
    listings_by_revision: ['revision', 'memberId'],
  });
}
