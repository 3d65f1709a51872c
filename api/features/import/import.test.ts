import excel from 'exceljs';
import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { EXPORT_COLUMNS } from '#shared/profile/export-columns.ts';
import { member, newAccount, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { importFile, readFile, workbook } from './testing.ts';

function send(caller, call, file, fields = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set('file', new Blob([file]), 'members.csv');
  return caller.request(`/api/admin/import/${call}`, { method: 'POST', body });
}

const upload = async (...request) => (await send(...request)).json();

test('an owner checks a file, imports it, and finds the members', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const old = await owner.must('/admin/user/create', newAccount());
  const file = `Name,Sampark,Email,Paid till,Height,Weight,Education,Locker,Password
Asha Kelkar,9000500001,asha@example.com,31/12/2027,5.4,55,B.E.,L-771,hunter-2
Meera Gokhale,9000500002,,,5.1,,,
Old Member,${old.mobileNumber},,31/12/2030,,,,
Other Number,9000500003,${old.email},,,,,
,12345,,,,,,`;
  const fields = { columns: 'Sampark=mobileNumber', language: 'mr' };
  const counts = { added: 3, partial: 1, withoutEmail: 1, feeDue: 2, existing: 1, refused: 1 };

  const before = await allRows(site);
  const { data: dry } = await upload(owner, 'check', file, fields);
  expect(await allRows(site)).toEqual(before);
  expect(dry).toMatchObject({ dryRun: true, ...counts });
  expect(dry.rows.map(({ row, outcome }) => `${row} ${outcome}`).join()).toBe(
    '6 refused,3 partial,4 existing',
  );
  expect(dry.tables[0].columns.slice(-2)).toMatchObject([
    { heading: 'Locker', meaning: 'note', unknown: true },
    { heading: 'Password', meaning: 'ignore' },
  ]);

  const { data: done } = await upload(owner, 'run', file, fields);
  expect(done).toEqual({ ...dry, dryRun: false, importId: expect.any(String) });
  const after = await allRows(site);
  expect(after.members[0]).toEqual(before.members[0]);
  expect([after.payments, after.receipts, after.listings]).toEqual([[], [], []]);
  expect(JSON.stringify(after)).toContain('Locker: L-771');
  expect(JSON.stringify(after)).not.toContain('hunter-2');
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
  expect(audit.events).toMatchObject([{ detail: { count: 3 } }]);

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
        phones: ['9000500001'],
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
          if (text.includes('9000500060')) throw new Error('The power went.');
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
  const { imports } = await owner.must('/admin/imports');
  expect(imports).toMatchObject([{ added: 70, members: 70 }]);
  const [first, second] = (await owner.must('/admin/users')).userData;
  await owner.must('/admin/user/delete', { userId: first.id });
  const renumbered = { userId: second.id, mobileNumber: '9000509999', reason: 'New phone' };
  await owner.must('/admin/user/changeMobile', renumbered);
  const before = await allRows(site);
  expect(await importFile(site.app, file)).toMatchObject({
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

test('a row finds its member after a correction, and a brother or sister is someone else', async ({
  site,
}) => {
  const paid = await member(site, 'incomplete');
  const first = `Reg No,Name,DOB,Mobile
7,Gargi Tembhe,1996,9000500001
,Omkar Zende,07/05/1992,90005
,Reva Kirve,,${paid.mobileNumber}
,Rama Kirve,,${paid.mobileNumber}`;
  expect(await importFile(site.app, first)).toMatchObject({ added: 3, existing: 1 });
  expect(await importFile(site.app, first)).toMatchObject({ added: 0, existing: 4 });

  const later = `Reg No,Name,DOB,Mobile
007,Gargi Vasant Tembhe,18/04/1996,9000500009
,Omkar Zende,07/05/1992,9000500002
8,Meera Tembhe,18/04/1996,9000500001`;
  const report = await importFile(site.app, later);
  expect(report.added).toBe(1);
  expect(report.rows.map(({ name }) => name)).toEqual(['Gargi Vasant Tembhe', 'Omkar Zende']);
});

test('whom release 0.3 imported is not added again, but the sister whom it refused is', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  await importFile(site.app, 'Name,Mobile\nGargi Tembhe,9000500001\nOmkar Zende,9000500002');
  for (const { id, phones } of await site.app.db('members')) {
    const digest = site.app.vault.lasting.of(`imported ${JSON.parse(phones)[0]}`);
    await site.app.db('imported_numbers').where({ memberId: id }).update({ digest });
  }
  const [omkar] = (await owner.must('/admin/users', { fullName: 'Omkar' })).userData;
  await owner.must('/admin/user/delete', { userId: omkar.id });

  const file =
    'Name,Mobile\nGargi Tembhe,9000500001\nOmkar Zende,9000500002\nReva Tembhe,9000500001';
  expect(await importFile(site.app, file)).toMatchObject({
    added: 1,
    causes: [
      { cause: 'This person is already a member' },
      { cause: 'Imported before, and deleted since' },
    ],
  });
});

test('a register is answered, corrected in its workbook, imported and listed', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const headings = [
    'नोंदणी क्र.',
    'नाव',
    'जन्म तारीख',
    'वैवाहिक स्थिती',
    'मोबाईल',
    'Email',
    'मुदत',
    'शेरा',
  ];
  const file = await workbook({
    वर: [
      ['शुभ वधू-वर सूचक केंद्र'],
      headings,
      [
        'B-1',
        'ओंकार झेंडे',
        '7/5/1992',
        'प्रथम वर',
        '020-24450000 / 9000500001',
        null,
        '1/1/2090',
        '=1+1',
      ],
      ['B-2', 'राहुल किरवे', '1991', 'पुनर्विवाह', '+1 469 555 0141', null, '1/1/2090'],
      ['B-3', 'सुहास ढवळे', '1990', 'पुनर्विवाह', '9000500003', null, '1/1/2090'],
    ],
    वधू: [
      headings,
      [
        'G-1',
        'रेवा झेंडे',
        '18/4/1996',
        'अविवाहित',
        '9000500001',
        'z@example.com',
        '1/1/2090',
        'लग्न ठरले',
      ],
    ],
  });
  const { data: dry } = await upload(owner, 'check', file);
  expect(dry).toMatchObject({
    added: 4,
    refused: 0,
    incomplete: 2,
    unknownValues: [{ meaning: 'marriageStatus', values: [{ given: 'पुनर्विवाह', rows: 2 }] }],
    causes: [
      { outcome: 'remark', rows: [{ sheet: 'वधू', row: 2, given: 'लग्न ठरले' }] },
      { outcome: 'partial', column: 'जन्म तारीख', count: 2 },
      { outcome: 'partial', column: 'वैवाहिक स्थिती', count: 2 },
    ],
  });

  const answers = { values: 'marriageStatus:पुनर्विवाह=Divorced' };
  const download = await send(owner, 'problems', file, answers);
  const book = await new excel.Workbook().xlsx.load(await download.arrayBuffer());
  const [men] = book.worksheets;
  expect([3, 4, 5].map((row) => men.getRow(row).hidden)).toEqual([true, false, false]);
  expect(men.getCell('H3')).toMatchObject({ value: '=1+1', numFmt: '@' });
  expect(men.getCell('I4').value).toMatch(/^जन्म तारीख: Only the year[^|]*$/);
  men.getCell('C4').value = '२५ जून १९९१';
  const { data: done } = await upload(owner, 'run', await book.xlsx.writeBuffer(), answers);
  expect(done).toMatchObject({ added: 4, partial: 1, remarks: 1 });
  expect(await site.mailTo('z@example.com')).toEqual([]);

  const [{ id }] = (await owner.must('/admin/users', { fullName: 'B-1' })).userData;
  expect((await owner.must('/admin/user/get', { userId: id })).member).toMatchObject({
    oldNumber: 'B-1',
    language: 'mr',
    phones: ['9000500001', '02024450000'],
    userDetails: { personalDetails: { gender: 'Male', marriageStatus: 'Single' } },
  });
  const attested = { filters: {}, consent: 'paper', documentSeen: 'aadhaar' };
  const { listed, notListed } = await owner.must('/admin/users/list', attested);
  expect(listed).toBe(2);
  expect(Object.fromEntries(notListed.map(({ oldNumber, gaps }) => [oldNumber, gaps]))).toEqual({
    'B-3': ['dateOfBirth'],
    'G-1': ['remark'],
  });
}, 120_000);
