import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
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
  'moon',
];

const covering = (...first: string[]) => [
  ...new Set(['gender', ...first, 'approvedAt', 'memberId', ...FILTERS]),
];

async function listNames(db: Knex) {
  await addColumns(db, 'listings', { nameTerms: (table, name) => table.text(name) });
  // To SQLite the hint is a comment. Without it, MySQL refuses a name of very many words.
  await db.raw(`
    update /*+ SET_VAR(group_concat_max_len = 65535) */ listings set nameTerms = (
      select concat(',', group_concat(term), ',') from name_terms where memberId = listings.memberId
    )`);

  await db.schema.dropTableIfExists('listing_names');
  await createTables(db, {
    listing_names(table) {
      table.tinyint('gender').notNullable();
      table.string('term', 100).notNullable();
      table.bigInteger('approvedAt').notNullable();
      memberId(table).index();
      table.text('nameTerms').notNullable();
      table.primary(['gender', 'term', 'approvedAt', 'memberId']);
    },
  });
  await db.raw(`
    insert into listing_names (gender, term, approvedAt, memberId, nameTerms)
    select gender, term, approvedAt, listings.memberId, nameTerms
    from listings join name_terms on name_terms.memberId = listings.memberId`);
}

export async function up(db: Knex): Promise<void> {
  await listNames(db);
  await setIndexes(db, 'listings', {
    listings_by_caste_city: covering('caste', 'city'),
    listings_by_marriageStatus: covering('marriageStatus'),
    listings_by_religion: covering('religion'),
    listings_by_motherTongue: covering('motherTongue'),
    listings_by_education: covering('education'),
    listings_by_state: covering('state'),
    listings_by_birthDay: covering('birthDay'),
    listings_by_income: covering('income'),
    listings_by_height: covering('height'),
  });
}
