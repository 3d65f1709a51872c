import excel from 'exceljs';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addSampleFields, changeField } from '#api/testing/additions.ts';
import { unzip } from '#api/testing/member-with-everything.ts';
import { man, member, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { startTestSite } from '#api/testing/test-site.ts';

// The tests run in order, on one site.
let site, owner, she, he, link;
beforeAll(async () => {
  site = await startTestSite();
  owner = await staffMember(site, 'owner');
  [she, he] = [await member(site, 'active'), await man(site, 'active')];
  await addSampleFields(owner);
  link = new URL((await she.must('/user/biodata/links/create')).url).hash.slice(1);
});
afterAll(() => site.close());

const answer = (ownFields, seen) =>
  she.call('/user/updateUser', { userDetails: { ownFields }, seen: seen && { userDetails: seen } });
const hers = async () => (await she.must('/user/info')).userDetails.ownFields;
const shownTo = async (viewer) =>
  (await viewer.must('/user/profile', { userId: she.id })).userDetails.ownFields;
const printed = async () => (await site.visitor.must('/biodata/open', { token: link })).sheet.facts;
const flagged = async () =>
  (await owner.must('/admin/review/texts')).profiles.map(({ flags }) => flags.map((f) => f.field));

test('answers are checked like any other, and a program that knows none keeps them', async () => {
  for (const wrong of [{ own1: 'Perhaps' }, { own2: 'x'.repeat(201) }, { own4: 'Early' }]) {
    const { fields } = await answer({ own3: 'Lost', ...wrong });
    expect(Object.keys(fields)).toEqual([`ownFields.${Object.keys(wrong)[0]}`]);
  }
  expect(await hers()).toBeUndefined();

  await answer({ own1: 'होय', own2: ' Chess ', own3: 'Aadhaar 9999 4105 7058', own4: null });
  const saved = await hers();
  expect(saved).toEqual({ own1: 'choice1', own2: 'Chess', own3: expect.stringMatching(/7058$/) });
  expect(saved.own3).not.toContain('4105');
  await she.must('/user/updateUser', { userDetails: sampleDetails() });
  expect(await hers()).toEqual(saved);
});

test("two devices' edits are merged, and a clash is named", async () => {
  const { userDetails: seen } = await she.must('/user/info');
  await answer({ ...seen.ownFields, own3: null }, seen);
  await answer({ ...seen.ownFields, own2: 'Singing' }, seen);
  expect(await hers()).toEqual({ own1: 'choice1', own2: 'Singing', own3: null });
  const clash = await answer({ own2: 'Dancing' }, seen);
  expect([clash.code, ...Object.keys(clash.fields)]).toEqual([
    'CHANGED_ELSEWHERE',
    'ownFields.own2',
  ]);
});

test('staff edit a private answer, which reaches the member, exports and no one else', async () => {
  const { version } = (await owner.must('/admin/user/get', { userId: she.id })).member;
  const userDetails = { ownFields: { own3: 'Kaka, 9000000555' } };
  await owner.must('/admin/user/edit', { userId: she.id, version, userDetails, reason: 'Asked' });

  const shown = { own1: 'choice1', own2: 'Singing' };
  expect(await shownTo(he)).toEqual(shown);
  expect((await she.must('/user/preview')).userDetails.ownFields).toEqual(shown);
  expect(await shownTo(await man(site, 'pending'))).toBeUndefined();
  expect((await he.call('/user/getProfile')).text).not.toContain('Kaka');
  expect(await printed()).toMatchObject(shown);
  expect(await printed()).not.toHaveProperty('own3');
  expect(await flagged()).toEqual([]);

  const data = JSON.parse((await unzip(she, '/user/downloadData')).json);
  expect(data.ownFields).toContainEqual({ question: 'Own house', answer: 'Yes' });
  const exported = (columns) => owner.call('/admin/users/export', { gender: 'Female', columns });
  expect(parse((await exported(['own1', 'own2', 'own3'])).text, { bom: true })).toEqual([
    ['Own house', 'छंद', 'Referred by'],
    ['Yes', 'Singing', 'Kaka, 9000000555'],
  ]);
  expect((await exported(['own4'])).status).toBe(400);
});

test('the template has their headings, and an import reads them in any language', async () => {
  await owner.must('/admin/castes/save', { names: { en: 'Vadval', mr: 'वाडवळ' } });
  const template = await owner.request('/api/admin/import/template', { method: 'POST' });
  const book = await new excel.Workbook().xlsx.load(await template.arrayBuffer());
  expect(book.worksheets[0].getRow(1).values.slice(-4, -1)).toEqual([
    'Own house',
    'छंद',
    'Referred by',
  ]);

  const body = new FormData();
  const sheet = `Name,Mobile,Caste,स्वतःचे घर,छंद,Through
Meera Rao,9000500001,वाडवळ,नाही,Rangoli,Kaka
Asha Rao,9000500002,,Perhaps,,`;
  body.set('file', new Blob([sheet]), 'members.csv');
  body.set('columns', 'Through=Referred by');
  const response = await owner.request('/api/admin/import/run', { method: 'POST', body });
  expect((await response.json()).data).toMatchObject({
    added: 2,
    rows: [{ row: 3, outcome: 'partial', problems: [{ given: 'Perhaps' }] }],
  });
  const [{ id }] = (await owner.must('/admin/users', { fullName: '9000500001' })).userData;
  expect((await owner.must('/admin/user/get', { userId: id })).member).toMatchObject({
    userDetails: { ownFields: { own1: 'choice2', own2: 'Rangoli', own3: 'Kaka' } },
    importedDetails: { personalDetails: { caste: 'Vadval' } },
  });
});

test('a contact in a shown answer is flagged, until the field is made private', async () => {
  await answer({ own2: 'Singing, call 9000000555' });
  expect(await flagged()).toEqual([['ownFields.own2']]);
  expect(await printed()).not.toHaveProperty('own2');

  await changeField(owner, 'own2', { shown: false });
  expect(await flagged()).toEqual([]);
  expect(await shownTo(he)).toEqual({ own1: 'choice1' });
});

test('a removed choice or field keeps its answers', async () => {
  const choices = [{ names: { en: 'No' } }, { names: { en: 'Rented' } }];
  await changeField(owner, 'own1', { choices });
  expect((await answer({ own1: 'choice1', own2: 'Chess' })).status).toBe(200);
  const chosen = await he.call('/user/updateUser', { userDetails: { ownFields: { own1: 'Yes' } } });
  expect(chosen.fields).toHaveProperty(['ownFields.own1']);

  await changeField(owner, 'own1', { removed: true });
  expect([await shownTo(he), (await printed()).own1]).toEqual([undefined, undefined]);
  expect((await hers()).own1).toBe('choice1');
  await changeField(owner, 'own1', { removed: false, names: { en: 'House' } });
  expect(await shownTo(he)).toEqual({ own1: 'choice1' });
});
