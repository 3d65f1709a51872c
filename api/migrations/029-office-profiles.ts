import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { isMysql } from '#api/platform/db/dialect.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
import { memberId } from './columns.ts';

const RELATIVES = ['mother', 'father', 'brother', 'sister'];
const NO_EMAIL = '@no-email.invalid';

/** Whoever the office entered, and has no password yet. Each step is safe to run again. */
async function giveToOffice(db: Knex) {
  const waiting = () => db('members').where({ passwordHash: null, status: null });
  await waiting().update({
    officeRunAt: db.ref('joinedAt'),
    withheldAt: db.raw('coalesce(withheldAt, joinedAt)'),
  });
  const refused = db('consents').select('memberId').where({ answer: 'refused' });
  await waiting().whereIn('id', refused).update({ officeConsent: 'withdrawn' });

  // A walk-in keeps the sign-in that was reserved for them. An imported member never had one.
  const imported = () => waiting().whereNotNull('importedAt');
  const placeholder = isMysql(db) ? 'concat(publicId, ?)' : 'publicId || ?';
  await imported()
    .whereNot('email', 'like', `%${NO_EMAIL}`)
    .update({ contactEmail: db.ref('email'), email: db.raw(placeholder, [NO_EMAIL]) });
  await imported()
    .whereNotNull('mobileNumber')
    .update({ phones: db.raw('json_array(mobileNumber)'), mobileNumber: null });
}

async function indexNumbers(db: Knex) {
  await db.schema.dropTableIfExists('member_numbers');
  await createTables(db, {
    member_numbers(table) {
      table.string('number', 100).notNullable();
      memberId(table).index();
      table.primary(['number', 'memberId']);
    },
  });
  const numbers = [
    "phones ->> '$[0]'",
    ...RELATIVES.map((relative) => `details ->> '$.familyDetails.${relative}MobileNumber'`),
  ].map((number) => `select ${number} as number, id from members`);
  // MySQL reads JSON's null as the word.
  await db.raw(`
    insert into member_numbers (number, memberId)
    select number, id from (${numbers.join(' union ')}) as numbers where number not in ('', 'null')`);
}

/** Imported members are no longer counted as sign-ups. */
async function countSignUpsAgain(db: Knex) {
  for (const table of ['tallies', 'tally_changes'])
    await db(table).where({ series: 'joined' }).delete();
  const day = 'joinedAt - (joinedAt + 19800000) % 86400000';
  await db.raw(`
    insert into tallies (series, day, stage, count, amount)
    select 'joined', ${day}, stage, count(*), 0 from members where importedAt is null
    group by ${day}, stage`);
}

export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'members', {
    officeRunAt: (table, name) => table.bigInteger(name),
    phones: (table, name) => table.string(name, 255).notNullable().defaultTo('[]'),
    contactEmail: (table, name) => table.string(name, 254),
    oldNumber: (table, name) => table.string(name, 60),
    remark: (table, name) => table.text(name),
    officeConsent: (table, name) => table.string(name, 12),
    contactsAgreedAt: (table, name) => table.bigInteger(name),
  });
  await setIndexes(db, 'members', { members_contact_email: ['contactEmail'] });
  await giveToOffice(db);
  await indexNumbers(db);
  await countSignUpsAgain(db);
}
