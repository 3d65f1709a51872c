import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { dropColumns } from '#api/platform/db/drop-columns.ts';
import { looseId } from './columns.ts';

// prettier-ignore
const OF_LISTINGS = [
  'approvedAt', 'activeAt', 'birthDay', 'income', 'height', 'marriageStatus', 'religion', 'caste',
  'motherTongue', 'education', 'state', 'city', 'revision', 'moon', 'degrees', 'widerCaste',
  'widerCity', 'diet', 'mangal', 'wishes', 'nameTerms',
];
// prettier-ignore
const OF_MEMBERS = [
  'nameKey', 'gender', 'dateOfBirth', 'marriageStatus', 'educationKey', 'occupationKey', 'income',
  'height', 'cityKey', 'state',
];
const LIST_INDEXES = [
  'members_status_submittedat_index',
  'members_status_joinedat_index',
  'members_stage_joinedat_index',
];

/** Revision 0 is no version's, so servers work these entries out, and a routine fills them in. */
async function addEntries(db: Knex) {
  await db.schema.dropTableIfExists('index_entries').dropTableIfExists('index_head');
  await createTables(db, {
    index_entries(table) {
      looseId(table, 'memberId').notNullable().primary();
      table.integer('revision').index();
      table.text('facts').notNullable();
      table.text('card').notNullable();
      table.bigInteger('changeNumber').notNullable().index();
    },
    index_head(table) {
      table.integer('id').notNullable().primary();
      table.bigInteger('lastChange').notNullable();
      table.bigInteger('lastPurged').notNullable();
      table.bigInteger('restoredAt').notNullable();
    },
  });
  await db.raw(`
    insert into index_entries (memberId, revision, facts, card, changeNumber)
    select id, 0, '', '', 0 from members`);
  await db('index_head').insert({ id: 1, lastChange: 0, lastPurged: 0, restoredAt: 0 });
}

function tallyColumns(table: Knex.CreateTableBuilder) {
  table.string('series', 24).notNullable();
  table.string('status', 12).notNullable().defaultTo('');
  table.bigInteger('day').notNullable().defaultTo(0);
  table.tinyint('stage').notNullable().defaultTo(0);
  table.tinyint('suspended').notNullable().defaultTo(0);
  table.string('method', 12).notNullable().defaultTo('');
  table.integer('count').notNullable();
  table.bigInteger('amount').notNullable();
}

const dayOf = (instant: string) => `${instant} - (${instant} + 19800000) % 86400000`;

/** Without the series and keys that only the staff's lists read. */
async function countTalliesAgain(db: Knex) {
  await db.schema.dropTableIfExists('tallies').dropTableIfExists('tally_changes');
  await createTables(db, {
    tallies(table) {
      tallyColumns(table);
      table.primary(['series', 'status', 'day', 'stage', 'suspended', 'method']);
    },
    tally_changes(table) {
      table.bigIncrements('id');
      tallyColumns(table);
    },
  });

  async function count(series: string, rows: string, by: Record<string, string>, amount = '0') {
    const keys = Object.values(by).join();
    await db.raw(
      `insert into tallies (??) select ?, ${keys}, count(*), sum(${amount}) from ${rows} group by ${keys}`,
      [['series', ...Object.keys(by), 'count', 'amount'], series],
    );
  }
  const status = "coalesce(status, 'INCOMPLETE')";
  await count('members', 'members', { status, suspended: 'suspendedAt is not null' });
  await count('joined', 'members', { day: dayOf('joinedAt'), stage: 'stage' });
  for (const [series, at] of Object.entries({ paid: 'completedAt', refunded: 'refundedAt' })) {
    const payment = { status: 'state', method: 'method', day: dayOf(at) };
    await count(series, `payments where ${at} is not null`, payment, 'amountPaise');
  }
  const decision = { status: 'status', day: dayOf('at') };
  await count('decided', 'decisions', decision);
  await count('waited', 'decisions where waitedMs is not null', decision, 'waitedMs');
  await count('married', 'marriages', { method: "coalesce(met, '')" });
}

/** Search and the staff's lists move to an index in each server's memory. */
export async function up(db: Knex): Promise<void> {
  await db.schema.dropTableIfExists('listing_names').dropTableIfExists('name_terms');
  await dropColumns(db, 'listings', OF_LISTINGS);
  await dropColumns(db, 'members', OF_MEMBERS, LIST_INDEXES);
  await addEntries(db);
  await countTalliesAgain(db);
}
