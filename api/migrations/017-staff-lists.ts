import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';

const SORTS = [
  'dateOfBirth',
  'marriageStatus',
  'gender',
  'educationKey',
  'occupationKey',
  'income',
  'height',
  'cityKey',
];
const FILTERS = ['status', 'joinedAt', 'id', 'gender', 'stage', 'suspendedAt', 'submittedAt'];

const KEYS = ['series', 'place', 'status', 'day', 'stage', 'gender', 'suspended', 'method'];

function tallyColumns(table: Knex.CreateTableBuilder) {
  table.string('series', 24).notNullable();
  table.string('place', 100).notNullable().defaultTo('');
  table.string('status', 12).notNullable().defaultTo('');
  table.bigInteger('day').notNullable().defaultTo(0);
  table.tinyint('stage').notNullable().defaultTo(0);
  table.string('gender', 8).notNullable().defaultTo('');
  table.tinyint('suspended').notNullable().defaultTo(0);
  table.string('method', 12).notNullable().defaultTo('');
  table.integer('count').notNullable();
  table.bigInteger('amount').notNullable();
}

const dayOf = (instant: string) => `${instant} - (${instant} + 19800000) % 86400000`;

async function countWhatIsThere(db: Knex) {
  async function count(series: string, rows: string, by: Record<string, string>, amount = '0') {
    const keys = Object.values(by).join();
    await db.raw(
      `insert into tallies (??) select ?, ${keys}, count(*), sum(${amount}) from ${rows} group by ${keys}`,
      [['series', ...Object.keys(by), 'count', 'amount'], series],
    );
  }
  const given = (table: string, column: string) => `${table} where ${column} is not null`;

  const member = {
    status: "coalesce(status, 'INCOMPLETE')",
    stage: 'stage',
    gender: 'gender',
    suspended: 'suspendedAt is not null',
  };
  await count('members', 'members', member);
  await count('membersByState', 'members', { ...member, place: 'state' });
  await count('membersByCity', 'members', { ...member, place: 'cityKey' });
  await count('joined', 'members', { ...member, day: dayOf('joinedAt') });
  const submitted = { ...member, day: dayOf('submittedAt') };
  await count('submitted', given('members', 'submittedAt'), submitted);

  for (const [series, at] of Object.entries({ paid: 'completedAt', refunded: 'refundedAt' })) {
    const payment = { status: 'state', method: 'method', day: dayOf(at) };
    await count(series, given('payments', at), payment, 'amountPaise');
  }
  const decision = { status: 'status', day: dayOf('at') };
  await count('decided', 'decisions', decision);
  await count('waited', given('decisions', 'waitedMs'), decision, 'waitedMs');
  await count('married', 'marriages', { method: "coalesce(met, '')" });
}

export async function up(db: Knex): Promise<void> {
  await setIndexes(db, 'members', {
    ...Object.fromEntries(SORTS.map((sort) => [`members_sorted_by_${sort}`, ['status', sort]])),
    members_in_state: ['state', ...FILTERS],
    members_in_city: ['cityKey', ...FILTERS, 'state'],
    members_by_standing: ['status', 'suspendedAt', 'paidUntil'],
    // These two are there already, and gain the columns that their queries read.
    members_by_end: ['paidUntil', 'suspendedAt', 'marriedAt'],
    members_photossubmittedat_index: ['photosSubmittedAt', 'id', 'suspendedAt', 'paidUntil'],
  });
  await setIndexes(db, 'decisions', { decisions_in_order: ['at', 'id', 'status'] });

  // They hold nothing that is not counted again below.
  await db.schema.dropTableIfExists('tallies');
  await db.schema.dropTableIfExists('tally_changes');
  await createTables(db, {
    tallies(table) {
      tallyColumns(table);
      table.primary(KEYS);
    },
    tally_changes(table) {
      table.bigIncrements('id');
      tallyColumns(table);
    },
  });
  await countWhatIsThere(db);
}
