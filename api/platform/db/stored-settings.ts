import type { Knex } from 'knex';
import { defineTable, type Table } from './table.ts';

/** What the site keeps about itself in its database, where every server sees the same. */
type Name =
  | 'siteKind'
  | 'keyId'
  | 'keyring'
  | 'maskedTexts'
  | 'recountedAt'
  | 'restores'
  | 'backups'
  | 'trialWrite'
  | 'authenticator'
  | 'site'
  | 'siteLogo'
  | 'plans'
  | 'sms'
  | 'slipLock'
  | 'setupDismissed'
  | 'registrationReminder'
  | 'demoMembers'
  | 'demoMembersCounted';

interface Row {
  name: Name;
  value: string;
}

export const Setting: Table<Row> = defineTable('settings', { key: ['name'], aboutMembers: false });

export async function readStored(db: Knex, name: Name): Promise<string | undefined> {
  const row = await Setting.query(db).where({ name }).first();
  return row?.value;
}

/** Holds the row until the commit, first making it if there is none. */
export async function lockStored(db: Knex.Transaction, name: Name, initial: string): Promise<void> {
  await Setting.query(db).insert({ name, value: initial }).onConflict('name').merge(['name']);
}

export async function writeStored(db: Knex, name: Name, value: string): Promise<void> {
  await Setting.query(db).insert({ name, value }).onConflict('name').merge();
}
