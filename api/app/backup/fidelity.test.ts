import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { migrations } from '#api/migrations/all.ts';
import { connect, sqliteFile } from '#api/platform/db/connect.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { migrate } from '#api/platform/db/migrate.ts';
import { withReadOnly } from '#api/platform/db/read-only.ts';
import { readTable } from '#api/platform/db/read-table.ts';
import { backUp } from './back-up.ts';
import { moveDatabase } from './move-database.ts';
import {
  contentsOf,
  copyExactly,
  emptyFolder,
  emptyPlace,
  inDatabase,
  scratchFolder,
} from './testing/places.ts';

const KEYS = { secretKey: Buffer.alloc(32, 3) };
const MYSQL_ONLY = { skip: !process.env.TEST_DATABASE_URL };

/** A later version's tables, of which the backup code has not been told. */
const FUTURE = {
  '001-platform': migrations['001-platform'],
  async '002-oddities'(db) {
    await createTables(db, {
      members(table) {
        table.bigIncrements('id');
        table.string('short', 5);
        table.text('words', 'mediumtext');
        table.bigInteger('big');
        table.double('real');
        table.binary('bytes');
      },
      unkeyed(table) {
        table.bigInteger('memberId').unsigned().references('members.id');
      },
    });
    await db('unkeyed').insert([{ memberId: null }, { memberId: null }]);
  },
};

const WORDS = ['', ' ', 'null', '007', '\uFEFFक्षत्रिय 🙏\u200D', 'a\0b\r\n\\\'"?%\u001A\u2028'];
const BIGS = ['9223372036854775807', '-9223372036854775808', '9007199254740993', '0', '-1', null];
const BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const ODD_ROWS = WORDS.map((words, at) => ({
  words,
  big: BIGS[at],
  real: [0.1, 1e21, 2, -1.5e-300, Math.PI, null][at],
  bytes: [BYTES, Buffer.alloc(0)][at] ?? null,
}));

async function fill(place) {
  await inDatabase(place, async (db) => {
    await migrate(db, FUTURE);
    for (const row of ODD_ROWS) await db('members').insert(row);
    // More than one batch, and one row larger than a batch.
    for (const size of [200_000, 600_000, 10])
      await db('members').insert({ words: 'स'.repeat(size) });
    await db('members').insert({ id: 5000 });
    await db('members').where({ id: 5000 }).delete();
    await db('unkeyed').insert([{ memberId: 1 }, { memberId: 1 }]);
  });
  return { ...place, migrations: FUTURE };
}

const expectFaithful = (place) =>
  inDatabase(place, async (db) => {
    const big = db.raw('cast(big as char) as big');
    const rows = await db('members').select('words', big, 'real', 'bytes').orderBy('id');
    expect(rows.slice(0, 6)).toEqual(ODD_ROWS);
    expect(rows.slice(6).map(({ words }) => words.length)).toEqual([200_000, 600_000, 10]);
    expect(await db('unkeyed').orderBy('memberId').pluck('memberId')).toEqual([null, null, 1, 1]);
    expect(await db('members').insert({ short: 'next' })).toEqual([5001]);
    await expect(db('unkeyed').insert({ memberId: 404 })).rejects.toThrow(/foreign key/i);
  });

test('any table of any migration keeps its exact values and its counter, across engines', async () => {
  const folder = await scratchFolder();
  const [first, second] = [path.join(folder, 'first'), path.join(folder, 'second')];
  const source = await fill(await emptyPlace(KEYS));
  await inDatabase(source, (db) => db.schema.createTable('own', (table) => table.increments()));
  expect((await backUp(source, first)).leftOut).toEqual(['own']);

  const sqlite = { ...(await emptyFolder(KEYS)), migrations: FUTURE };
  await copyExactly(sqlite, first);
  await backUp(sqlite, second);
  await expectFaithful(sqlite);
  await copyExactly(source, second, { force: true });
  await expectFaithful(source);
});

test('move-db copies row for row, or says what stood in the way', MYSQL_ONLY, async () => {
  const source = await fill(await emptyFolder(KEYS));
  const target = await emptyPlace(KEYS);
  const { dataDir } = source.config;
  const move = (known = FUTURE) => moveDatabase(dataDir, target.config.databaseUrl, known);
  const change = (values) =>
    inDatabase(source, (db) => db('members').where({ id: 9 }).update(values));

  const server = await connect(source.config);
  await expect(move()).rejects.toThrow(/sobat.sqlite is in use/);
  await server.destroy();
  await expect(move({ '001-platform': FUTURE['001-platform'] })).rejects.toThrow(/newer Sobat/);

  // SQLite keeps both of these as they are. MySQL refuses the one and rounds the other.
  await change({ short: 'Chandrashekhar' });
  await expect(move()).rejects.toThrow(/members.short in the row with id 9 does not fit/);
  await change({ short: null, big: 1.5 });
  await expect(move()).rejects.toThrow(/copy of members differs/);
  await expect(inDatabase(target, (db) => migrate(db, FUTURE))).rejects.toThrow(/not a whole site/);

  await change({ big: null });
  const before = await readFile(sqliteFile(dataDir));
  await move();
  expect((await readFile(sqliteFile(dataDir))).equals(before)).toBe(true);
  expect(await inDatabase(target, (db) => migrate(db, FUTURE))).toEqual([]);
  await expectFaithful(target);

  const moved = await contentsOf(target);
  await expect(move()).rejects.toThrow(/already holds a site/);
  expect(await contentsOf(target)).toEqual(moved);
  await inDatabase(target, (db) => db('migrations').insert({ name: '999-future', batch: 2 }));
  await expect(move()).rejects.toThrow(/newer Sobat.*999-future/);
});

test('a connection lost part way is an error, not a short table', MYSQL_ONLY, async () => {
  const place = await emptyPlace(KEYS);
  await inDatabase(place, async (db) => {
    // More than the sockets between the two can hold.
    await db.raw(`create table wide as
      with recursive n (at) as (select 1 union all select at + 1 from n where at < 1000)
      select repeat('a', 30000) as words from n`);
    const reading = withReadOnly(place.config, (reader) =>
      reader.transaction(async (tx) => {
        const { id } = await tx.first(tx.raw('connection_id() as id'));
        let killing;
        const kill = () => (killing ??= db.raw('kill ?', [id]).then(() => {}));
        return readTable(tx, { name: 'wide', columns: ['words'] }, kill);
      }),
    );
    await expect(reading).rejects.toThrow(/closed|lost|ECONNRESET/i);
  });
});
