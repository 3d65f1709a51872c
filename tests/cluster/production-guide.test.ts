// Sets a site up from the guide's own SQL and settings, so that the guide cannot drift from what works.
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { TOTP } from 'otpauth';
import { expect, onTestFinished, test } from 'vitest';
import { createCaller } from '#api/testing/caller.ts';
import { connected } from '#api/testing/database.ts';
import { man, member, PASSWORD } from '#api/testing/people.ts';
import { startProxy } from '#api/testing/proxy.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { startMysql } from '../../scripts/mysql-server.ts';
import { startGateway } from './start-cluster.ts';

const GUIDE = readFileSync(new URL('../../docs/operator/production.md', import.meta.url), 'utf8');
const blockStarting = (words) => new RegExp(`\`\`\`\\w+\\n(${words}[^\`]+)\`\`\``).exec(GUIDE)[1];
const OWNER = { mobileNumber: '9000400001', password: PASSWORD };

async function setUpByTheGuide() {
  const mysql = await startMysql({ durable: true });
  onTestFinished(() => mysql.stop());
  await connected(mysql.url, (db) => db.raw(blockStarting('CREATE DATABASE')));
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const servers = [];
  const proxy = await startProxy(() => servers);
  onTestFinished(() => proxy.close());

  const sobat = await createSobat(await startGateway(proxy.url, onTestFinished));
  onTestFinished(() => sobat.close());
  const settings = blockStarting('PUBLIC_URL')
    .replace('@localhost/', `@localhost:${new URL(mysql.url).port}/`)
    .replace(/smtps:.*/, smtp.url);
  await writeFile(path.join(sobat.folder, '.env'), settings);

  const init = ['init', '--name', 'Meera Kale', '--mobile', OWNER.mobileNumber, '--password-stdin'];
  expect(await sobat.run(init, {}, PASSWORD)).toMatchObject({ code: 0, stderr: '' });
  const doctor = await sobat.run(['doctor', '--mail-to', 'you@example.com']);
  expect(doctor.code, doctor.stdout).toBe(0);
  servers.push((await sobat.start(['serve'])).url);

  const as = (token?: string) => createCaller(proxy.url, token);
  return { mysql, smtp, sobat, as, visitor: as() };
}

async function signInOwner(site) {
  const owner = site.as((await site.visitor.must('/admin/login', OWNER)).token);
  const { secret } = await owner.must('/admin/authenticator/start');
  await owner.must('/admin/authenticator/confirm', { code: new TOTP({ secret }).generate() });
  return owner;
}

async function expectJourney(site, owner) {
  const [she, he] = [await member(site, 'pending'), await man(site, 'pending')];
  for (const { id, document } of [she, he]) {
    expect((await owner.request(document)).status).toBe(200);
    await owner.must('/admin/user/update', { userId: id, status: 'ACTIVE' });
  }
  expect((await he.must('/user/getProfile')).userData[0].id).toBe(she.id);
  await he.must('/user/interests/send', { userId: she.id });
  await she.must('/user/interests/accept', { userId: he.id });
  await he.must('/user/messages/send', { userId: she.id, clientId: 'first', text: 'नमस्कार' });
  expect((await she.must('/user/messages', { userId: he.id })).messages[0].text).toBe('नमस्कार');
  await expect
    .poll(() => site.smtp.received.flatMap(({ recipients }) => recipients))
    .toContain(he.email);
}

test('a site set up by the guide runs the journey, and again after MySQL restarts', async () => {
  const site = await setUpByTheGuide();
  const owner = await signInOwner(site);
  await expectJourney(site, owner);

  await site.mysql.restart();
  await expect.poll(async () => (await site.visitor.call('/ready')).status).toBe(200);
  await expectJourney(site, owner);
  expect(await site.sobat.run(['backup', 'site.backup'])).toMatchObject({ code: 0, stderr: '' });
});
