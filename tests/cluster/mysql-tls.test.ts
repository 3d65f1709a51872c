import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { rootCertificates } from 'node:tls';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect } from '#api/platform/db/connect.ts';
import { withReadOnly } from '#api/platform/db/read-only.ts';
import { connected, createMysqlDatabase } from '#api/testing/database.ts';
import { startMysql } from '../../scripts/mysql-server.ts';

const HERE = '127.0.0.1';
/** Sobat takes this for another machine. */
const ELSEWHERE = '127.0.0.2';

let mysql, address;

beforeAll(async () => {
  mysql = await startMysql({ options: [`--bind-address=${HERE},${ELSEWHERE}`] });
  address = await createMysqlDatabase(mysql.url, 'sobat');
});
afterAll(() => mysql?.stop());

const asRoot = (statements) => connected(mysql.url, (db) => db.raw(statements));

async function withWritable(location, work) {
  const db = await connect(location);
  return work(db).finally(() => db.destroy());
}

/** Whether the site's connection is encrypted, and a backup's. Each is the account's first. */
async function encryption(hostname, search = '') {
  const databaseUrl = Object.assign(new URL(address), { hostname, search }).href;
  const found = [];
  for (const open of [withWritable, withReadOnly]) {
    // MySQL lets an account that it remembers in by a short cut, which hides a broken sign-in.
    await asRoot('flush privileges');
    const [[cipher]] = await open({ databaseUrl, dataDir: mysql.dataDir }, (db) =>
      db.raw("show session status like 'Ssl_cipher'"),
    );
    found.push(cipher.Value !== '');
  }
  return found;
}

test.each([
  [HERE, '', false],
  ['localhost', '', false],
  [HERE, 'ssl-mode=REQUIRED', true],
  [HERE, 'sslMode=required', true],
  [ELSEWHERE, '', true],
  [ELSEWHERE, 'ssl-mode=PREFERRED', true],
  [ELSEWHERE, 'ssl-mode=DISABLED', false],
])('an account with a password connects at %s?%s, with TLS: %s', async (host, query, expected) => {
  expect(await encryption(host, query)).toEqual([expected, expected]);
});

test('ssl-ca lets in only the server that it signed for, and VERIFY_IDENTITY only by its name', async () => {
  const own = `ssl-ca=${path.join(mysql.dataDir, 'ca.pem')}`;
  const another = path.join(mysql.dataDir, 'another.pem');
  await writeFile(another, rootCertificates[0]);
  expect(await encryption(ELSEWHERE, own)).toEqual([true, true]);
  await expect(encryption(ELSEWHERE, `ssl-ca=${another}`)).rejects.toThrow(/certificate/);
  await expect(encryption('localhost', `${own}&ssl-mode=VERIFY_IDENTITY`)).rejects.toThrow(
    /does not match/,
  );
});

test('a server that offers no TLS is refused with the remedy', async () => {
  await asRoot("set global tls_version = ''; alter instance reload tls no rollback on error");
  await expect(encryption(ELSEWHERE)).rejects.toThrow(/offers no TLS.*ssl-mode=DISABLED/);
  await expect(encryption(HERE, 'ssl-mode=REQUIRED')).rejects.toThrow(/offers no TLS/);
});
