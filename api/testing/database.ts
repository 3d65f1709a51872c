import createKnex from 'knex';
import { newPublicId } from '#api/platform/crypto/tokens.ts';

/** A MySQL server on which tests may create databases. `npm run test:mysql` sets it. */
const SERVER = process.env.TEST_DATABASE_URL;

async function onServer(statement: string, name: string) {
  const db = createKnex({ client: 'mysql2', connection: { uri: SERVER } });
  try {
    await db.raw(statement, [name]);
  } finally {
    await db.destroy();
  }
}

/** An empty database. With no `url`, that is SQLite in the test's data folder. */
export async function createTestDatabase() {
  if (!SERVER) return { url: undefined, drop: () => Promise.resolve() };
  const name = `sobat_test_${newPublicId()}`;
  await onServer('create database ??', name);
  const url = Object.assign(new URL(SERVER), { pathname: name }).href;
  return { url, drop: () => onServer('drop database ??', name) };
}
