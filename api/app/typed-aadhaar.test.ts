import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { importFile } from '#api/features/import/testing.ts';
import { renewColumn, sealedColumnsOf } from '#api/platform/crypto/reseal.ts';
import { inventNumber } from '#api/documents/testing/print-card.ts';
import { HOBBIES } from '#api/testing/additions.ts';
import { member, newAccount, staffMember } from '#api/testing/people.ts';
import { memberWithEverything } from '#api/testing/member-with-everything.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { TABLES } from './tables.ts';

const NUMBER = '2345 6789 0124';
const MASKED = 'XXXX XXXX 0124';
/** These pass the Aadhaar check too. */
const [UTR, PHONE] = ['63651234567', '91987654321'].map((start) =>
  inventNumber(start).replaceAll(' ', ''),
);

/** Gives each table's rows as one text, with what is sealed opened. */
async function storedTexts(site) {
  const { jobs: _, ...tables } = await allRows(site);
  for (const { table, column, purpose } of TABLES.flatMap(sealedColumnsOf)) {
    for (const row of tables[table] ?? []) {
      row[column] &&= site.app.vault.openText(row[column], purpose(row));
    }
  }
  return Object.entries(tables).map(([name, rows]) => [name, JSON.stringify(rows)]);
}

const tablesHolding = async (site, words) =>
  (await storedTexts(site)).flatMap(([name, text]) => (text.includes(words) ? name : [])).sort();

const TYPED_INTO = [
  'audit_events',
  'biodata_links',
  'complaints',
  'favourite_notes',
  'members',
  'messages',
  'reported_messages',
  'reports',
  'saved_searches',
];

/** Types `words` wherever members, visitors and staff can type. */
async function typeEverywhere(site, words) {
  const { she, he, owner } = await memberWithEverything(site);
  const [her, him] = [{ userId: she.id }, { userId: he.id }];
  const { userDetails } = await she.must('/user/info');
  const personalDetails = { ...userDetails.personalDetails, aboutMe: `Hello\n${words}` };
  await she.must('/user/updateUser', { userDetails: { personalDetails } });
  await she.must('/user/messages/send', { ...him, clientId: 'second', text: words });
  await she.must('/user/notes/save', { ...him, note: words });
  await owner.must('/admin/ownFields/save', HOBBIES);
  const { key } = (await owner.must('/site/additions')).fields.at(-1);
  await she.must('/user/savedSearches/add', { name: words, ownFields: { [key]: [words] } });
  await she.must('/user/biodata/links/create', { label: words });
  await he.must('/report/create', {
    reportedUserId: she.id,
    description: words,
    category: 'other',
    withConversation: true,
  });
  const complaint = { topic: 'myData', email: 'a@example.org', name: words, description: words };
  await site.visitor.must('/complaint/create', complaint);
  await owner.must('/admin/user/addNote', { ...her, note: words });
  return { she, he };
}

test('a typed number is stored nowhere', async ({ site }) => {
  await typeEverywhere(site, NUMBER);
  const { personalDetails } = sampleDetails();
  await member(site, 'rejected', { ...personalDetails, fatherName: `Ramesh ${NUMBER}` });
  const sheet = `Name,Mobile,About me,Notes,Height\nMeera Joshi,${PHONE},${NUMBER},${NUMBER},${NUMBER}`;
  const report = await importFile(site.app, sheet);

  expect(JSON.stringify(report)).toContain(MASKED);
  expect(JSON.stringify(report)).not.toContain('2345 6789');
  expect(await tablesHolding(site, PHONE.slice(2))).toContain('members');
  expect(await tablesHolding(site, '2345 6789')).toEqual([]);
  expect(await tablesHolding(site, MASKED)).toEqual(expect.arrayContaining(TYPED_INTO));
});

test('a password, a phone number and a UPI reference stay as typed', async ({ site }) => {
  const account = { ...newAccount(), mobileNumber: PHONE, password: `mango ${NUMBER}` };
  const { id } = await site.visitor.must('/user/create', account);
  const signIn = async (password) =>
    (await site.visitor.call('/user/login', { mobileNumber: PHONE, password })).status;
  expect([await signIn(account.password), await signIn(`mango ${MASKED}`)]).toEqual([200, 401]);

  const owner = await staffMember(site, 'owner');
  const paid = { userId: id, method: 'upi', reference: UTR };
  expect((await owner.must('/admin/payments/record', paid)).transactionId).toBe(UTR);
  expect((await owner.call('/admin/payments', { search: UTR })).text).toContain(UTR);
});

test('numbers in text that an earlier version stored are masked, and nothing else changes', async ({
  site,
}) => {
  const { app } = site;
  const { she } = await typeEverywhere(site, 'PLACEHOLDER');
  const withNumber = (text) => text.replaceAll('PLACEHOLDER', `${NUMBER} UTR ${UTR}`);
  for (const [table, rows] of Object.entries(await allRows(site))) {
    for (const [column, value] of rows.flatMap(Object.entries)) {
      if (!String(value).includes('PLACEHOLDER')) continue;
      await app.db(table).where(column, value).update(column, withNumber(value));
    }
  }
  for (const sealed of TABLES.flatMap(sealedColumnsOf)) {
    await renewColumn(app, sealed, (value, row) => {
      const purpose = sealed.purpose(row);
      return app.vault.sealText(withNumber(app.vault.openText(value, purpose)), purpose);
    });
  }
  // More than one batch.
  const [event] = await app.db('audit_events').where({ action: 'noteAdded' }).orderBy('id', 'desc');
  await app.db('audit_events').insert(Array(250).fill({ ...event, id: undefined }));
  const before = await tablesHolding(site, NUMBER);
  expect(before).toEqual(expect.arrayContaining(TYPED_INTO));

  await site.runJobs();
  site.passTime(DAY);
  await site.runJobs();
  expect(await tablesHolding(site, NUMBER)).toEqual([]);
  expect(await tablesHolding(site, `${MASKED} UTR ${UTR}`)).toEqual(before);
  expect(await she.must('/user/info')).toMatchObject({ status: 'ACTIVE' });
});
