import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { sealedColumnsOf } from '#api/platform/crypto/reseal.ts';
import { TABLES } from '#api/app/tables.ts';
import { member, staffMember } from '#api/testing/people.ts';
import {
  HER_WORDS,
  memberWithEverything,
  unzip,
  WORDS_ABOUT_HER,
} from '#api/testing/member-with-everything.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { allRows, storedFiles } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { unseal } from './sealed-record.ts';

/** Every table with its sealed columns opened, every byte in the data folder, and the log. */
async function everything(site) {
  const tables = await allRows(site);
  for (const { table, column, purpose } of TABLES.flatMap(sealedColumnsOf)) {
    for (const row of tables[table])
      row[column] &&= site.app.vault.openText(row[column], purpose(row));
  }
  const places = Object.entries(tables).map(([name, rows]) => [name, JSON.stringify(rows)]);
  const { dataDir } = site.app.config;
  for (const entry of await readdir(dataDir, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (entry.isFile()) places.push([entry.name, entry.name + (await readFile(file, 'latin1'))]);
  }
  places.push(['log', site.logs.join('')]);
  return places.map(([name, text]) => ({ name, text: text.toLowerCase() }));
}

const placesWith = (places, trace) =>
  places.filter(({ text }) => text.includes(trace.toLowerCase())).map(({ name }) => name);

const idOf = (url) => url.split('/').at(-1);
const hasFile = async (site, url) =>
  Object.keys(await storedFiles(site)).some((key) => key.includes(idOf(url)));

async function pass(site, time) {
  site.passTime(time);
  await site.runJobs();
}

test('after deletion and purge, nothing of her is anywhere but the receipt', async () => {
  // The demo's mailbox would keep her letters in the data folder, as a real site does not.
  const smtp = await startSmtpServer();
  const site = await startTestSite({ SMTP_URL: smtp.url });
  onTestFinished(async () => {
    await site.close();
    await smtp.close();
  });
  const { she, owner, profileNumber, details } = await memberWithEverything(site);
  await owner.must('/admin/user/suspend', {
    userId: she.id,
    suspended: true,
    reason: 'why-she-was',
  });
  const exported = await owner.request('/api/admin/users/export', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ fullName: she.mobileNumber, format: 'csv' }),
  });
  expect(await exported.text()).toContain(she.email);
  await site.runJobs();
  const words = [...Object.values(HER_WORDS), ...Object.values(WORDS_ABOUT_HER), 'why-she-was'];
  const traces = [...details, ...words, she.id, idOf(she.photo), idOf(she.document)];
  const before = await everything(site);
  for (const trace of traces) expect(placesWith(before, trace), trace).not.toEqual([]);

  await she.must('/user/deleteUserProfile');
  await site.runJobs();
  // The letter that could never be sent is kept as a failed job, with her address in it.
  await site.app.db('jobs').insert({
    kind: 'mail.send',
    payload: site.app.vault.sealText(JSON.stringify({ to: she.email }), 'job mail.send'),
    runAt: site.app.now(),
    failedAt: site.app.now(),
  });
  await pass(site, 365 * DAY);

  const after = await everything(site);
  for (const trace of traces) expect(placesWith(after, trace), trace).toEqual([]);
  const tables = await allRows(site);
  const stillHers = Object.keys(tables).filter((name) =>
    tables[name].some((row) => [row.memberId, row.byId, row.byMemberId, row.senderId].includes(1)),
  );
  expect(stillHers.toSorted()).toEqual(['decisions', 'payments', 'receipts']);
  expect(JSON.stringify(tables.receipts)).toContain(profileNumber);
  expect(tables.decisions.filter(({ memberId }) => memberId === 1)).toMatchObject([
    { note: null, seen: null },
  ]);
});

test('on hold she still disappears, but the evidence stays until the hold is released', async ({
  site,
}) => {
  const { she, he, owner, profileNumber } = await memberWithEverything(site);
  const hold = { profileNumber: 'sb 100 001', reason: 'FIR 12 of 2027' };
  expect((await owner.call('/admin/holds/evidence', hold)).code).toBe('NOT_FOUND');
  const nobody = await owner.call('/admin/holds/place', { ...hold, profileNumber: 'SB100099' });
  expect(nobody.fields).toHaveProperty('profileNumber');
  await owner.must('/admin/holds/place', hold);
  expect((await owner.call('/admin/holds/place', hold)).code).toBe('ALREADY_ON_HOLD');
  await she.must('/user/deleteUserProfile');
  expect((await he.call('/user/profile', { userId: she.id })).status).toBe(404);
  expect((await owner.request(she.photo)).status).toBe(404);
  await site.visitor.must('/user/create', she);

  await pass(site, 400 * DAY);
  const laterOwner = await staffMember(site, 'owner');
  expect((await laterOwner.must('/admin/holds')).holds).toMatchObject([
    { member: { id: null, profileNumber }, reason: hold.reason, by: 'Test owner' },
  ]);
  const { names, json } = await unzip(laterOwner, '/admin/holds/evidence', hold);
  expect(names).toContain(`documents/${idOf(she.document)}.webp`);
  expect(names).toContain(`photos/${idOf(she.photo)}.webp`);
  for (const kept of [she.mobileNumber, WORDS_ABOUT_HER.report, WORDS_ABOUT_HER.staff])
    expect(json).toContain(kept);
  // Her messages stay under the seal: a hold does not let staff read them.
  for (const words of [HER_WORDS.message, HER_WORDS.interest, HER_WORDS.favourite])
    expect(json).not.toContain(words);
  const sealed = await site.app.db('sealed_members').where({ memberId: 1 }).first();
  expect(unseal(site.app, sealed).evidence.messagesSent).toContainEqual(
    expect.objectContaining({ text: HER_WORDS.message }),
  );

  await laterOwner.must('/admin/holds/release', { profileNumber, reason: 'Case closed' });
  const actions = await site.app
    .db('audit_events')
    .where({ memberId: 1 })
    .orderBy('id')
    .pluck('action');
  expect(actions.slice(-4)).toEqual([
    'holdPlaced',
    'memberDeleted',
    'evidenceDownloaded',
    'holdReleased',
  ]);
  await pass(site, HOUR);
  expect([await hasFile(site, she.photo), await hasFile(site, she.document)]).toEqual([
    false,
    false,
  ]);
  expect(await site.app.db('sealed_members').where({ memberId: 1 })).toEqual([]);
});

test('what she said of a man on hold outlasts her purge, until his hold is released', async ({
  site,
}) => {
  const { she, owner } = await memberWithEverything(site);
  const hold = { profileNumber: 'SB100002', reason: 'An inquiry' };
  await owner.must('/admin/holds/place', hold);
  await she.must('/user/deleteUserProfile');
  await pass(site, 365 * DAY);
  const placesOfHerWords = async () => {
    const places = await everything(site);
    const tables = Object.keys(await allRows(site));
    return [HER_WORDS.report, HER_WORDS.message]
      .flatMap((words) => placesWith(places, words))
      .filter((name) => tables.includes(name));
  };
  expect(await placesOfHerWords()).toEqual(
    expect.arrayContaining(['reports', 'reported_messages']),
  );

  await (await staffMember(site, 'owner')).must('/admin/holds/release', hold);
  expect(await placesOfHerWords()).toEqual([]);
  expect(await site.app.db('contact_reveals').where({ byId: 1 })).toEqual([]);
});

test('a hold keeps an unpaid account, a document and a record that was already deleted', async ({
  site,
}) => {
  const [unpaid, approved, deleted] = [
    await member(site, 'unpaid'),
    await member(site, 'active'),
    await member(site, 'unpaid'),
  ];
  await deleted.must('/user/deleteUserProfile');
  const owner = await staffMember(site, 'owner');
  for (const profileNumber of ['SB100001', 'SB100002', 'SB100003']) {
    await owner.must('/admin/holds/place', { profileNumber, reason: 'An inquiry' });
  }
  await approved.must('/user/consents/withdraw', { purpose: 'identityCheck' });

  await pass(site, 400 * DAY);
  expect((await site.visitor.call('/user/login', unpaid)).status).toBe(200);
  expect(await hasFile(site, approved.document)).toBe(true);
  expect(await site.app.db('sealed_members').pluck('memberId')).toEqual([3]);
});
