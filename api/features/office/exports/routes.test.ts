import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { describe, expect } from 'vitest';
import { LIST_SORTS } from '#shared/contracts/calls/directory.ts';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { EXPORT_COLUMNS } from '#shared/profile/export-columns.ts';
import { Member } from '#api/features/members/model.ts';
import { insertMembers } from '#api/testing/listed.ts';
import { man, member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';

const EXPORT = '/admin/users/export';

const start = (caller, input, signal?: AbortSignal) =>
  caller.request(`/api${EXPORT}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(input),
    signal,
  });

async function download(caller, input) {
  const response = await start(caller, input);
  expect(response.status).toBe(200);
  const file = Buffer.from(await response.arrayBuffer());
  const rows =
    input.format === 'xlsx' ? await readSheet(file, { trim: false }) : parse(file, { bom: true });
  return { file, rows, headers: response.headers };
}

const progressOf = (caller, headers: Headers) =>
  caller.call('/admin/users/exportProgress', { exportId: headers.get('X-Export-Id') });

/** Copies the site's one member, straight in the database, with many ties in every sort. */
async function multiply(site, copies: number) {
  const { id: _, details, ...row } = await Member.query(site.app.db).first();
  const changes = Array.from({ length: copies }, (_, n) => ({
    ...row,
    details: {
      ...details,
      personalDetails: { ...details.personalDetails, middleName: 'ABCDEFG'[n % 7] },
      basicDetails: { ...details.basicDetails, income: n % 3 },
    },
    submittedAt: n % 5 === 0 ? null : row.submittedAt - (n % 4),
  }));
  await insertMembers(site, changes);
}

test("support's default file has a heading row and the pending members, longest waiting first", async ({
  site,
}) => {
  const first = await member(site, 'pending');
  site.passTime(2 * DAY);
  const second = await man(site, 'pending', { city: 'Nashik' });
  await Promise.all([member(site, 'active'), member(site, 'unpaid')]);

  const { file, rows, headers } = await download(await staffMember(site, 'support'), {
    status: 'PENDING',
  });

  expect(rows).toEqual([
    ['Name', 'Mobile', 'Email', 'City', 'Language', 'Status', 'Days waiting'],
    [
      'Asha Ramesh Patil',
      first.mobileNumber,
      first.email,
      'Pune',
      'English',
      'Waiting for review',
      '2',
    ],
    [
      'Nikhil Ramesh Joshi',
      second.mobileNumber,
      second.email,
      'Nashik',
      'English',
      'Waiting for review',
      '0',
    ],
  ]);
  expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
  expect(headers.get('Content-Disposition')).toContain('members-pending-2027-03-12.csv');
});

test('an imported member is exported with the parts of groups that the list shows', async ({
  site,
}) => {
  const { id } = await member(site, 'unpaid');
  const details = {
    personalDetails: { firstName: 'Asha', gender: 'Female' },
    basicDetails: { income: 400_000 },
    addressDetails: { city: 'Nashik' },
  };
  await withMember(site.app, { publicId: id }, (tx, self) => changeMember(tx, self, { details }));

  const { rows } = await download(await staffMember(site, 'owner'), {
    status: 'INCOMPLETE',
    city: 'Nashik',
    columns: ['fullName', 'city', 'gender', 'income', 'age', 'height'],
  });
  expect(rows.slice(1)).toEqual([['Asha', 'Nashik', 'Female', '400000', '', '']]);
});

test('Devanagari, quotes, line breaks and formula-like text read back cell for cell', async ({
  site,
}) => {
  const { id } = await member(site, 'pending', {
    firstName: 'ज्ञानेश्वरी',
    middleName: null,
    lastName: "D'Souza",
    city: '=HYPERLINK("x","पुणे")',
    education: '@SUM(A1), <b>&amp;',
    occupation: '＋91 "Engineer"',
  });
  // No form keeps a line break in these fields, but an export must not count on that.
  await withMember(site.app, { publicId: id }, (tx, self) =>
    changeMember(tx, self, {
      details: {
        ...self.details,
        addressDetails: { ...self.details.addressDetails!, district: '-one\ntwo' },
      },
    }),
  );
  const owner = await staffMember(site, 'owner');
  const columns = ['fullName', 'city', 'education', 'occupation', 'district'];
  const name = "ज्ञानेश्वरी D'Souza";
  const risky = ['=HYPERLINK("x","पुणे")', '@SUM(A1), <b>&amp;', '＋91 "Engineer"', '-one\ntwo'];

  const [, xlsx] = (await download(owner, { format: 'xlsx', columns })).rows;
  const [, csv] = (await download(owner, { format: 'csv', columns })).rows;

  expect(xlsx).toEqual([name, ...risky]);
  expect(csv).toEqual([name, ...risky.map((text) => `'${text}`)]);
});

test("a workbook has every column in its type, India's days, and the reader's language", async ({
  site,
}) => {
  site.passTime(13 * HOUR); // 1 am on 11 March in India, and still 10 March in UTC.
  const { mobileNumber, email } = await member(site, 'rejected');
  await member(site, 'unpaid');
  const owner = site.as((await staffMember(site, 'owner')).token, { 'Accept-Language': 'mr' });

  const { rows } = await download(owner, { format: 'xlsx', columns: EXPORT_COLUMNS, order: 'asc' });

  const [headings, rejected, unpaid] = rows.map((row) =>
    Object.fromEntries(EXPORT_COLUMNS.map((id, index) => [id, row[index]])),
  );
  expect(Object.values(headings).join('')).not.toMatch(/[a-z]/i);
  expect(rejected).toEqual({
    // A field that she has not answered is an empty cell.
    ...Object.fromEntries(EXPORT_COLUMNS.map((id) => [id, null])),
    fullName: 'Asha Ramesh Patil',
    mobileNumber,
    email,
    city: 'Pune',
    language: 'इंग्रजी',
    status: 'नामंजूर',
    daysWaiting: null,
    profileNumber: 'SB100001',
    gender: 'स्त्री',
    dateOfBirth: new Date('1999-06-05'),
    age: 27,
    marriageStatus: 'अविवाहित',
    education: expect.any(String),
    occupation: expect.any(String),
    income: 750_000,
    height: '5′4″',
    district: 'Pune',
    state: 'महाराष्ट्र',
    stage: 'तपासणीसाठी पाठवले',
    rejectReason: 'ओळखपत्र वाचता येत नाही',
    joinedAt: new Date('2027-03-11'),
    submittedAt: new Date('2027-03-11'),
    paidUntil: new Date('2028-03-11'),
  });
  expect(unpaid).toMatchObject({
    status: 'शुल्क बाकी',
    dateOfBirth: null,
    income: null,
    paidUntil: null,
  });
});

test('the file is in the order of the list, across batches, for every sort', async ({ site }) => {
  await member(site, 'pending');
  await multiply(site, 299);
  const owner = await staffMember(site, 'owner');

  for (const [index, sort] of LIST_SORTS.entries()) {
    const query = { sort, order: index % 2 ? 'asc' : 'desc' };
    const pages = await Promise.all(
      [0, 1].map((page) => owner.must('/admin/users', { ...query, page, pageSize: 200 })),
    );
    const { rows } = await download(owner, { ...query, columns: ['email'] });
    expect(rows.slice(1).flat(), sort).toEqual(
      pages.flatMap(({ userData }) => userData.map(({ email }) => email)),
    );
  }
});

test('support cannot export approved members, and no one can export a document', async ({
  site,
}) => {
  await member(site, 'active');
  const [support, owner] = [await staffMember(site, 'support'), await staffMember(site, 'owner')];

  for (const query of [
    {},
    { status: 'ACTIVE' },
    { status: 'active' },
    { status: '' },
    { stage: 'approved' },
  ]) {
    expect(await support.call(EXPORT, query)).toMatchObject({
      status: 403,
      code: 'EXPORT_NEEDS_OWNER',
    });
  }
  for (const input of [{ columns: ['documentFront'] }, { columns: [] }, { format: 'pdf' }]) {
    expect(await owner.call(EXPORT, input)).toMatchObject({
      status: 400,
      code: 'VALIDATION_FAILED',
    });
  }
  expect((await owner.must('/admin/audit', { action: 'membersExported' })).events).toEqual([]);

  for (const status of ['PENDING', 'REJECT', 'INCOMPLETE']) {
    expect((await download(support, { status })).rows).toHaveLength(1);
  }
  const everything = await download(owner, { columns: EXPORT_COLUMNS });
  expect(everything.rows).toHaveLength(2);
  expect(everything.file.toString()).not.toMatch(/\/files\/|[\da-f]{24}/);
});

test('an export is recorded, and only its maker can follow it', async ({ site }) => {
  await member(site, 'pending');
  const [support, owner] = [await staffMember(site, 'support'), await staffMember(site, 'owner')];

  const { file, headers } = await download(support, {
    status: 'PENDING',
    city: 'Pune',
    columns: ['email', 'email', 'city'],
  });

  expect((await progressOf(support, headers)).data).toEqual({
    written: 1,
    total: 1,
    finished: true,
    bytes: file.length,
  });
  expect((await progressOf(owner, headers)).status).toBe(404);
  expect((await owner.must('/admin/audit', { action: 'membersExported' })).events).toMatchObject([
    {
      actor: { name: 'Test support' },
      detail: { subject: 'csv, city=Pune, status=PENDING', count: 1, fields: ['email', 'city'] },
    },
  ]);
});

describe.each(['csv', 'xlsx'])('%s', (format) => {
  test('a failure part-way breaks the download, which is on record all the same', async ({
    site,
  }) => {
    await member(site, 'pending');
    await multiply(site, 600);
    await site.app.db('members').where({ publicId: 'copy599' }).update({ details: 'null' });
    const owner = await staffMember(site, 'owner');

    const response = await start(owner, { format, order: 'asc' });

    expect(response.status).toBe(200);
    await expect(response.arrayBuffer()).rejects.toThrow('terminated');
    expect((await progressOf(owner, response.headers)).data).toMatchObject({
      total: 601,
      finished: false,
    });
    expect((await owner.must('/admin/audit', { action: 'membersExported' })).events).toHaveLength(
      1,
    );
  });

  test('a client that goes away stops the work', async ({ site }) => {
    await member(site, 'pending');
    await multiply(site, 8000);
    const owner = await staffMember(site, 'owner');
    const leaving = new AbortController();

    const { headers } = await start(owner, { format }, leaving.signal);
    leaving.abort();
    // Had the first gone on, it would have ended before one that started later.
    await download(owner, { format: 'csv', columns: ['email'] });

    const { data } = await progressOf(owner, headers);
    expect(data.finished).toBe(false);
    expect(data.written).toBeLessThan(4000);
  });
});
