import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test as plainTest } from 'vitest';
import { HOUR } from '#shared/domain/calendar.ts';
import { migrations } from '#api/migrations/all.ts';
import { isMysql } from '#api/platform/db/dialect.ts';
import { writeStored } from '#api/platform/db/stored-settings.ts';
import { enqueue } from '#api/platform/jobs/job.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { allRows, storedFiles } from '#api/testing/snapshot.ts';
import { scratchFolder } from '#api/app/backup/testing/places.ts';
import { examineSite } from './examine-site.ts';

/** What it would print, a line for each finding. */
async function doctor(env, more = {}) {
  const settingsFile = path.join(env.DATA_DIR, 'no-settings');
  const lines = [];
  for await (const found of examineSite({ env, settingsFile, migrations, now: 0, ...more })) {
    lines.push(`${found.level} ${found.area}: ${found.text}`);
  }
  return lines;
}
const faultsIn = (lines) => lines.filter((line) => line.startsWith('fault'));
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

async function healthy(site) {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  await Promise.all([member(site, 'pending'), staffMember(site, 'owner')]);
  await writeStored(site.app.db, 'siteKind', 'live');
  const { dataDir, databaseUrl, secretKey, gateway } = site.app.config;
  const env = {
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl ?? undefined,
    SECRET_KEY: secretKey.toString('base64'),
    SMTP_URL: smtp.url,
    MAIL_FROM: 'office@example.com',
    ...site.sms.settings,
    PHONEPE_URL: site.simulator.url,
    PHONEPE_CLIENT_ID: gateway.clientId,
    PHONEPE_CLIENT_SECRET: gateway.clientSecret,
    PHONEPE_CLIENT_VERSION: gateway.clientVersion,
    PHONEPE_WEBHOOK_USERNAME: gateway.webhookUsername,
    PHONEPE_WEBHOOK_PASSWORD: gateway.webhookPassword,
  };
  return { env, smtp };
}

async function hangingUpPort() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

test('a sound site has no fault, is left as it was, and mails only when asked', async ({
  site,
}) => {
  const { env, smtp } = await healthy(site);
  const state = async () => [await allRows(site), await storedFiles(site)];
  const before = await state();
  const lines = await doctor(env);
  expect(faultsIn(lines)).toEqual([]);
  const passed = lines
    .filter((line) => line.startsWith('ok'))
    .map((line) => /\w+(?=:)/.exec(line)[0]);
  expect([...new Set(passed)].join()).toBe('Settings,Database,Keys,Storage,Mail,Gateway,SMS,Jobs');
  expect(lines).toEqual(expect.arrayContaining(like(/^warning.*Payments are pretend/)));
  expect(await state()).toEqual(before);
  expect(smtp.received).toEqual([]);

  const mailTo = 'meera@example.org';
  expect(faultsIn(await doctor(env, { mailTo }))).toEqual([]);
  expect(smtp.received.map(({ recipients }) => recipients)).toEqual([[mailTo]]);
  Object.assign(smtp.state, { refusing: true, responseCode: 550 });
  expect(faultsIn(await doctor(env, { mailTo }))).toEqual(like(/refused the email.*MAIL_FROM/));

  const smsTo = '9000500001';
  expect(site.sms.received).toEqual([]);
  expect(faultsIn(await doctor({ ...env, MSG91_NEWS_TEMPLATE_HI: '' }, { smsTo }))).toEqual([]);
  expect(site.sms.received.map(({ to }) => to)).toEqual(Array(5).fill(smsTo));
  expect(faultsIn(await doctor({ ...env, MSG91_CODE_TEMPLATE_MR: '1107' }, { smsTo }))).toEqual(
    like(/did not take MSG91_CODE_TEMPLATE_MR.*not DLT's/),
  );
});

test('every fault is found in one run, with its remedy and no secret', async ({ site }) => {
  const { env } = await healthy(site);
  const { db, storage } = site.app;
  const [lost] = Object.keys(await storedFiles(site));
  await storage.remove(lost.replace('files/', ''));
  await enqueue(site.app, 'files.erase', []);
  await db('jobs').where({ kind: 'files.erase' }).update({ failedAt: 1, lastError: 'hunter1' });
  await db('staff').where({ role: 'owner' }).update({ disabledAt: 1 });
  const wrong = {
    ...env,
    SECRET_KEY: randomBytes(32).toString('base64'),
    SMTP_URL: env.SMTP_URL.replace('p%40ss%20word', 'hunter2'),
    PHONEPE_CLIENT_SECRET: 'hunter3',
  };
  const later = { ...migrations, '998-next': async () => {} };
  const lines = await doctor(wrong, { migrations: later, now: site.app.now() + HOUR });
  expect(faultsIn(lines)).toEqual(
    like(
      /Database: .*no owner.*sobat init/,
      /Keys: SECRET_KEY is not the key/,
      /Storage: .*lacks 1 of a sample of 4 files.*DATA_DIR/,
      /Mail: .*refused the login.*SMTP_URL/,
      /Gateway: PhonePe refused.*PHONEPE_CLIENT_SECRET/,
      /Jobs: .*1 job \(files.erase 1\).*Failed jobs/,
    ),
  );
  expect(lines).toEqual(expect.arrayContaining(like(/1 migration to apply/, /minutes late/)));
  expect(lines.join()).not.toMatch(/hunter/);
  expect(lines.join()).not.toContain(wrong.SECRET_KEY);

  const database = async () => faultsIn(await doctor(env)).filter((line) => /Database/.test(line));
  if (isMysql(db)) await db.raw('alter table rate_limits convert to character set latin1');
  expect((await database()).some((line) => /utf8mb4.* in rate_limits/.test(line))).toBe(
    isMysql(db),
  );
  if (isMysql(db)) {
    await db.raw(
      'alter table rate_limits convert to character set utf8mb4 collate utf8mb4_0900_bin',
    );
  }
  await db('migrations').insert({ name: '999-future', batch: 2 });
  expect(await database()).toEqual(like(/newer Sobat.*999-future.*Upgrade/));
});

plainTest('servers that do not answer are each named, without their passwords', async () => {
  const at = `127.0.0.1:${await hangingUpPort()}`;
  const lines = await doctor({
    DATA_DIR: await scratchFolder(),
    DATABASE_URL: `mysql://sobat:hunter2@${at}/sobat`,
    SMTP_URL: `smtp://sobat:hunter2@${at}`,
    PHONEPE_URL: `http://${at}`,
    PHONEPE_CLIENT_ID: 'bureau',
    PHONEPE_CLIENT_SECRET: 'hunter2',
    PHONEPE_CLIENT_VERSION: '1',
    PHONEPE_WEBHOOK_USERNAME: 'bureau',
    PHONEPE_WEBHOOK_PASSWORD: 'hunter2',
  });
  expect(faultsIn(lines).filter((line) => !line.includes('free.'))).toEqual(
    like(
      /Database: Cannot open the database at 127.*MySQL is running/,
      /Keys: SECRET_KEY is not set/,
      /Mail: .*did not answer/,
      /Gateway: PhonePe could not be reached/,
    ),
  );
  expect(lines.join()).not.toContain('hunter2');
});

plainTest('all bad and risky settings are listed, and nothing is created', async () => {
  const folder = await scratchFolder();
  const settingsFile = path.join(folder, '.env');
  const strayKey = randomBytes(32).toString('base64');
  await writeFile(settingsFile, `SMPT_URL=smtp://a:hunter2@b\nport=80\n${strayKey}\n`);
  const env = {
    DATA_DIR: path.join(folder, 'data'),
    PORT: 'eighty',
    PUBLIC_URL: 'https://example.com',
    TRUSTED_PROXIES: '0',
    DATABASE_URL: 'postgres://sobat:hunter2@127.0.0.1/sobat',
    SECRET_KEY: Buffer.alloc(32).toString('base64'),
    AADHAAR_CERTIFICATES_DIR: path.join(folder, 'none'),
    PHONEPE_URL: `http://127.0.0.1:${await hangingUpPort()}`,
    PHONEPE_CLIENT_ID: 'bureau',
    PHONEPE_CLIENT_VERSION: '1',
    PHONEPE_WEBHOOK_USERNAME: 'bureau',
    KEEP_UNPAID_DAYS: '0',
    OTP_DIGITS: '4',
  };
  const lines = await doctor(env, { settingsFile });
  expect(faultsIn(lines).map((line) => /Settings: (\w+)/.exec(line)?.[1])).toEqual([
    'PORT',
    'DATABASE_URL',
    'AADHAAR_CERTIFICATES_DIR',
    'PHONEPE_CLIENT_SECRET',
    'PHONEPE_WEBHOOK_PASSWORD',
    'KEEP_UNPAID_DAYS',
  ]);
  expect(lines).toEqual(
    expect.arrayContaining(
      like(
        /^warning.*TRUSTED_PROXIES is 0/,
        /^warning.*OTP_DIGITS to 6/,
        /^warning.*Nothing reads SMPT_URL\. /,
        /^warning.*SECRET_KEY is not random/,
        /Database: Not checked/,
        /Gateway: Not checked/,
      ),
    ),
  );
  expect(lines.join()).not.toContain('hunter2');
  expect(await readdir(folder)).toEqual(['.env']);
});
