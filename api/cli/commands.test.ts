import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createCaller } from '#api/testing/caller.ts';
import { borrowTestDatabase, createTestDatabase } from '#api/testing/database.ts';
import { createSobat } from '#api/testing/sobat-process.ts';

const INIT = ['init', '--name', 'Meera Kale', '--mobile', '+91 90004 00001'];
const KEY = Buffer.alloc(32, 7).toString('base64');

async function freshSobat(getDatabase = borrowTestDatabase) {
  const database = await getDatabase();
  const sobat = await createSobat({ DATABASE_URL: database.url });
  onTestFinished(() => sobat.close().then(database.drop));
  return sobat;
}

function expectOneLineFailure({ code, stderr }, cause) {
  expect(stderr).toMatch(/^sobat: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
  expect(code).toBe(1);
}

async function takePort() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return String(server.address().port);
}

test('init and serve give a real site: one owner, no demo parts, an authenticator required', async () => {
  const sobat = await freshSobat(createTestDatabase);
  const init = await sobat.run([...INIT, '--password-stdin'], {}, 'a long phrase\r\n');
  expect(init).toMatchObject({ code: 0, stdout: expect.not.stringContaining('a long phrase') });
  const settings = await readFile(path.join(sobat.folder, '.env'), 'utf8');
  expect(settings).toMatch(/^SECRET_KEY=\S{44}$/m);

  expectOneLineFailure(await sobat.run(INIT), /already has an owner/);
  expect(await readFile(path.join(sobat.folder, '.env'), 'utf8')).toBe(settings);

  const { url } = await sobat.start(['serve']);
  const visitor = createCaller(url);
  const demoOwner = { mobileNumber: '9000000001', password: 'Demo@1234' };
  expect((await visitor.call('/admin/login', demoOwner)).status).toBe(401);
  expect((await visitor.request('/dev/mail')).status).toBe(404);
  expect((await visitor.request('/dev/sms')).status).toBe(404);
  expect((await visitor.must('/site')).sms).toBe(false);
  const templates = await sobat.run(['sms-templates'], { PUBLIC_URL: 'https://example.com' });
  expect(templates.stdout).toContain('सांगू नका.\n\n@example.com #{#numeric#}\n');
  expect(templates.stdout.match(/^==== MSG91_/gm)).toHaveLength(6);

  const login = { mobileNumber: '9000400001', password: 'a long phrase' };
  const owner = createCaller(url, (await visitor.must('/admin/login', login)).token);
  expect((await owner.call('/admin/users')).code).toBe('AUTHENTICATOR_REQUIRED');
  await sobat.run(['staff', 'authenticator', 'optional']);
  expect(await owner.must('/admin/users')).toEqual({ userData: [], total: 0 });

  const account = { mobileNumber: '9000400002', email: 'a@example.com', password: 'a long phrase' };
  const newcomer = createCaller(url, (await visitor.must('/user/create', account)).token);
  expect((await newcomer.call('/user/makePayment')).code).toBe('PAYMENTS_UNAVAILABLE');
});

test('staff can be added, changed and reset, but the last owner stays', async () => {
  const sobat = await freshSobat();
  await sobat.run(INIT);
  const add = [
    'staff',
    'add',
    '--name',
    'Ravi More',
    '--mobile',
    '9000400002',
    '--role',
    'Support',
  ];
  expect((await sobat.run(add)).stdout).toMatch(/Temporary password.*: \w{4}-\w{4}-\w{4}\n/);
  expectOneLineFailure(await sobat.run(add), /Another staff member has this number/);
  expectOneLineFailure(await sobat.run(['staff', 'disable', '9000400001']), /last owner/);
  expectOneLineFailure(await sobat.run(['staff', 'reset', '9000400003']), /No staff member/);
  await sobat.run(['staff', 'role', '9000400002', 'owner']);
  await sobat.run(['staff', 'disable', '9000400001']);
  expect((await sobat.run(['staff', 'list'])).stdout).toBe(
    '9000400001  owner     Meera Kale  (disabled)\n9000400002  owner     Ravi More\n',
  );
});

test('migrate applies each migration once, and refuses another key', async () => {
  const sobat = await freshSobat(createTestDatabase);
  // As PowerShell would save it.
  await writeFile(path.join(sobat.folder, '.env'), `\uFEFFSECRET_KEY=${KEY}\r\n`, 'utf16le');
  expect((await sobat.run(['migrate'])).stdout).toContain('Applied 001-platform.');
  expect((await sobat.run(['migrate'])).stdout).toBe('The database is up to date.\n');
  const otherKey = { SECRET_KEY: Buffer.alloc(32, 8).toString('base64') };
  expectOneLineFailure(await sobat.run(['serve'], otherKey), /SECRET_KEY is not the key/);
});

test('the demo keeps its data, ignores real mail and gateway settings, and is refused by serve', async () => {
  const sobat = await freshSobat();
  const real = {
    SMTP_URL: `smtp://127.0.0.1:${await takePort()}`,
    PHONEPE_CLIENT_ID: 'real',
    MSG91_AUTH_KEY: 'real',
  };
  const first = await sobat.start(['demo', '--members', '20'], real);
  expect(first.output.stdout).toContain('Demo@1234');
  const account = { mobileNumber: '9000400002', email: 'a@example.com', password: 'a long phrase' };
  const visitor = createCaller(first.url);
  const asha = createCaller(first.url, (await visitor.must('/user/create', account)).token);
  const { instrumentResponse } = await asha.must('/user/makePayment');
  expect(instrumentResponse.redirectInfo.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const mail = async () =>
    (await visitor.request('/dev/mail', { headers: { Accept: 'application/json' } })).json();
  await expect.poll(mail, { timeout: 60_000 }).toContainEqual({
    to: account.email,
    subject: expect.stringContaining('Confirm'),
    text: expect.stringContaining(first.url),
  });
  await first.stop();

  const second = await sobat.start(['demo', '--members', '20']);
  expect((await createCaller(second.url, asha.token).must('/user/info')).email).toBe(account.email);
  await second.stop();
  expectOneLineFailure(
    await sobat.run(['serve'], { DATA_DIR: 'data/demo', SECRET_KEY: KEY }),
    /demo data/,
  );
});

test("the demo refuses a real site's database", async () => {
  const sobat = await freshSobat();
  await sobat.run(INIT, { DATA_DIR: 'data/demo' });
  expectOneLineFailure(await sobat.run(['demo']), /holds a real site/);
});

test('start-up stops with one line that names the cause', async () => {
  const sobat = await freshSobat();
  const port = await takePort();
  const serve = (env) => sobat.run(['serve'], { SECRET_KEY: KEY, ...env });
  expectOneLineFailure(await sobat.run(['serve']), /SECRET_KEY is not set/);
  expectOneLineFailure(await serve({ PORT: 'eighty' }), /PORT must be a whole number/);
  expectOneLineFailure(await serve({ PORT: port }), new RegExp(`Port ${port} is already in use`));

  const unreachable = await serve({
    DATABASE_URL: `mysql://sobat:hunter2@127.0.0.1:${port}/sobat`,
  });
  expectOneLineFailure(
    unreachable,
    new RegExp(`Cannot open the database at 127.0.0.1:${port}/sobat`),
  );
  expect(unreachable.stderr + unreachable.stdout).not.toContain('hunter2');

  await writeFile(path.join(sobat.folder, 'a-file'), '');
  expectOneLineFailure(await serve({ DATA_DIR: 'a-file/data' }), /Cannot use DATA_DIR/);
  const demo = await sobat.run(['demo', '--members', '0'], { PORT: port, DATABASE_URL: '' });
  expectOneLineFailure(demo, /already in use/);
});

test('keys can be changed, but not while they lie among the data', async () => {
  const sobat = await freshSobat();
  const file = path.join(sobat.folder, '.env');
  await writeFile(file, `SITE_NAME=Kale Vivah\r\nSECRET_KEY=${KEY}\r\n`);
  expectOneLineFailure(await sobat.run(['keys', 'new'], { DATA_DIR: '.' }), /inside DATA_DIR/);

  expect(await sobat.run(['keys', 'new'])).toMatchObject({ code: 0 });
  const settings = parseEnv(await readFile(file, 'utf8'));
  expect(settings).toEqual({
    SITE_NAME: 'Kale Vivah',
    SECRET_KEY: expect.not.stringContaining(KEY),
    OLD_SECRET_KEYS: KEY,
  });
  expect((await sobat.run(['keys', 'reseal'])).stdout).toMatch(/OLD_SECRET_KEYS can be removed/);
});
