import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { isMysql } from '#api/platform/db/dialect.ts';

const UNIQUE = { members_mobilenumber_unique: 'mobileNumber', members_email_unique: 'email' };

/** Knex's own way rebuilds the table on SQLite, which deletes every row that refers to it. */
async function loosenContacts(db: Knex) {
  if (isMysql(db)) {
    const indexes = Object.entries(UNIQUE).map(
      ([name, column]) => `drop index ${name}, add unique ${name} (${column}, seat)`,
    );
    await db.raw(`alter table members modify email varchar(254) null, ${indexes.join(', ')}`);
    return;
  }
  await db.raw('alter table members alter column email drop not null');
  for (const [name, column] of Object.entries(UNIQUE)) {
    await db.raw(`drop index ${name}`);
    await db.raw(`create unique index ${name} on members (${column}, seat)`);
  }
}

/** Those whose history shows that the office, and not the member, last entered their number. */
async function noteNumbersFromOffice(db: Knex) {
  const entries = () =>
    db('audit_events').whereIn('action', ['walkInRegistered', 'imported', 'mobileChanged']);
  const lastEntry = entries()
    .where('memberId', db.ref('members.id'))
    .select(db.raw('case when byMemberId is null then at end'))
    .orderBy('id', 'desc')
    .limit(1);
  await db('members')
    .whereNotNull('mobileNumber')
    .whereIn('id', entries().select('memberId'))
    .update({ numberFromOfficeAt: lastEntry });
}

export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'members', {
    numberFromOfficeAt: (table, name) => table.bigInteger(name),
    seat: (table, name) => table.integer(name).unsigned().notNullable().defaultTo(0),
    sharesWith: (table, name) => table.string(name, 60).notNullable().defaultTo('[]'),
    siblingIds: (table, name) => table.string(name, 255).notNullable().defaultTo('[]'),
  });
  await loosenContacts(db);
  await db('members').where('email', 'like', '%@no-email.invalid').update({ email: null });
  await noteNumbersFromOffice(db);
}
