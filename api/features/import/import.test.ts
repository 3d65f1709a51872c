import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { EXPORT_COLUMNS } from '#shared/profile/export-columns.ts';
import { newAccount, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { importFile, readFile } from './testing.ts';

async function upload(caller, call, file, fields = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set('file', new Blob([file]), 'members.csv');
  return (await caller.request(`/api/admin/import/${call}`, { method: 'POST', body })).json();
}

test('an owner checks a file, imports it, and finds the members', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const old = await owner.must('/admin/user/create', newAccount());
  const file = `Name,Sampark,Email,Paid till,Height,Weight,Education,Locker
Asha Kelkar,9000500001,asha@example.com,31/12/2027,5.4,55,B.E.,L-771
Meera Gokhale,9000500002,,,5.1,,,
Old Member,${old.mobileNumber},,31/12/2030,,,,
Other Number,9000500003,${old.email},,,,,
No Number,12345,,,,,,`;
  const fields = { columns: 'Sampark=mobileNumber' };
  const counts = { added: 2, partial: 1, withoutEmail: 1, feeDue: 1, existing: 1, refused: 2 };

  const before = await allRows(site);
  const { data: dry } = await upload(owner, 'check', file, fields);
  expect(await allRows(site)).toEqual(before);
  expect(dry).toMatchObject({ dryRun: true, ...counts });
  expect(dry.rows.map(({ row, outcome }) => `${row} ${outcome}`).join()).toBe(
    '5 refused,6 refused,3 partial,4 existing',
  );
  expect(dry.tables[0].columns.at(-1)).toMatchObject({ heading: 'Locker', meaning: 'ignore' });

  const { data: done } = await upload(owner, 'run', file, { ...fields, language: 'mr' });
  expect(done).toEqual({ ...dry, dryRun: false });
  const after = await allRows(site);
  expect(after.members[0]).toEqual(before.members[0]);
  expect([after.payments, after.receipts, after.listings]).toEqual([[], [], []]);
  expect(JSON.stringify(after)).not.toContain('L-771');
  expect(site.logs.join('')).not.toMatch(/Kelkar|9000500001|asha@/);

  const find = async (fullName) => (await owner.must('/admin/users', { fullName })).userData[0];
  expect(await find('kelkar')).toMatchObject({
    state: 'incomplete',
    language: 'mr',
    withheld: true,
    paidUntil: '2027-12-31T18:29:59.999Z',
    importedAt: new Date(site.app.now()).toISOString(),
    userDetails: { basicDetails: { heightCm: 163, weight: 55 } },
    importedDetails: { personalDetails: { fullName: 'Asha Kelkar' } },
  });
  const meera = await find('गोखले');
  expect(meera).toMatchObject({ state: 'unpaid', email: '' });
  expect((await owner.must('/admin/user/history', { userId: meera.id })).events).toMatchObject([
    { action: 'imported', actor: { name: 'Test owner' }, detail: { note: 'Height: 5.1' } },
  ]);
  const audit = await owner.must('/admin/audit', { action: 'spreadsheetImported' });
  expect(audit.events).toMatchObject([{ detail: { count: 2 } }]);

  const inMarathi = site.as(owner.token, { 'Accept-Language': 'mr' });
  const refusal = await upload(inMarathi, 'run', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  expect(refusal.fields.file).toContain('जुनी .xls');

  for (const format of ['csv', 'xlsx']) {
    const exported = await inMarathi.request('/api/admin/users/export', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ format, columns: EXPORT_COLUMNS }),
    });
    const { rows } = await readFile(Buffer.from(await exported.arrayBuffer()));
    expect(rows.flatMap(({ problems }) => problems)).toEqual([]);
    expect(rows.map(({ person }) => person)).toContainEqual(
      expect.objectContaining({
        mobileNumber: '9000500001',
        language: 'mr',
        paidUntil: '2027-12-31',
        details: {
          personalDetails: { firstName: 'Asha', lastName: 'Kelkar' },
          basicDetails: { education: 'B.E.', height: 163 },
        },
      }),
    );
  }
}, 120_000);

test('no one is added twice: cut short, two at once, renumbered or deleted', async ({ site }) => {
  const lines = Array.from({ length: 70 }, (_, at) => `Asha Rao,${9_000_500_001 + at}`);
  const file = ['Name,Mobile', ...lines].join('\n');
  const count = async () => (await site.app.db('members').pluck('id')).length;

  const failingLater = {
    ...site.app,
    vault: {
      ...site.app.vault,
      lasting: {
        ...site.app.vault.lasting,
        of(text) {
          if (text.endsWith('9000500060')) throw new Error('The power went.');
          return site.app.vault.lasting.of(text);
        },
      },
    },
  };
  await expect(importFile(failingLater, file)).rejects.toThrow('The power went.');
  expect(await count()).toBe(50);

  const both = await Promise.all([importFile(site.app, file), importFile(site.app, file)]);
  expect(both[0].added + both[1].added).toBe(20);

  const owner = await staffMember(site, 'owner');
  const [first, second] = (await owner.must('/admin/users')).userData;
  await owner.must('/admin/user/delete', { userId: first.id });
  const renumbered = { userId: second.id, mobileNumber: '9000509999', reason: 'New phone' };
  await owner.must('/admin/user/changeMobile', renumbered);
  const before = await allRows(site);
  expect(await importFile(site.app, file.replaceAll('Asha', 'Usha'))).toMatchObject({
    added: 0,
    existing: 70,
  });
  expect(await allRows(site)).toEqual(before);
  expect(await count()).toBe(69);

  const page = await owner.must('/admin/invitations', { channel: 'phone' });
  const next = await owner.must('/admin/invitations', { cursor: page.nextCursor });
  expect(page.waiting).toEqual({ email: 0, phone: 69, queued: 0 });
  const listed = [...page.invitations, ...next.invitations].map((each) => each.member.id);
  expect(new Set(listed).size).toBe(40);
});

test('until they consent, no routine removes imported members, and nothing writes to them', async ({
  site,
}) => {
  const file = `Mobile,Email,Paid till,Name
9000500001,none@example.com,,Asha Rao
9000500002,past@example.com,08/03/2027
9000500003,soon@example.com,25/03/2027
9000500004,,`;
  await importFile(site.app, file, false);
  for (const days of [0, 8]) {
    site.passTime(days * DAY);
    for (const name of ['none', 'past', 'soon']) {
      expect(await site.mailTo(`${name}@example.com`)).toEqual([]);
    }
  }
  expect(await site.app.db('members').pluck('id')).toHaveLength(4);

  const owner = await staffMember(site, 'owner');
  const [{ id: userId }] = (await owner.must('/admin/users', { fullName: 'Asha' })).userData;
  const { receiptNumber: number } = await owner.must('/admin/payments/record', { userId });
  expect((await owner.must('/admin/payments/receipt', { number })).buyer.name).toBe('Asha Rao');
  await owner.must('/admin/user/confirmPhone', { userId });
  await owner.must('/admin/user/suspend', { userId, suspended: true, reason: 'Wrong file' });
  await owner.must('/admin/user/delete', { userId });
  expect(await site.mailTo('none@example.com')).toEqual([]);
});
