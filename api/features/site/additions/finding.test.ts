import { afterAll, beforeAll, expect, test } from 'vitest';
import { addSampleFields, changeField } from '#api/testing/additions.ts';
import { createCaller } from '#api/testing/caller.ts';
import { man, member, staffMember } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { wireSite } from '#api/testing/wired-site.ts';

const WOMEN = {
  Asha: [
    { caste: 'हिंदू वाडवळ', subCaste: null },
    { own1: 'Yes', own2: 'Rangoli', own3: 'Kaka' },
  ],
  Meera: [
    { caste: 'Somvanshi', subCaste: null },
    { own1: 'No', own2: 'रांगोळी' },
  ],
  Neha: [
    { caste: null, subCaste: 'चौकळशी' },
    { own1: 'Yes', own2: 'No' },
  ],
  Tara: [{ caste: 'Mali', subCaste: null }, {}],
};

// The owner works on one server, and he searches on another.
let site, otherServer, owner, he;
beforeAll(async () => {
  site = await startTestSite();
  const { config, now, log, mailer } = site.app;
  otherServer = await wireSite(config, { given: { now, log, mailer } });
  owner = await staffMember(site, 'owner');
  await addSampleFields(owner);
  for (const [firstName, [details, ownFields]] of Object.entries(WOMEN)) {
    const she = await member(site, 'active', { firstName, ...details });
    await she.must('/user/updateUser', { userDetails: { ownFields } });
  }
  he = createCaller(otherServer.url, (await man(site, 'active')).token);
});
afterAll(async () => {
  await otherServer.close();
  await site.close();
});

const namesOf = (people) => people.map((each) => each.userDetails.personalDetails.firstName).sort();
const found = async (filters) => namesOf((await he.must('/user/getProfile', filters)).userData);
const refused = async (ownFields, caller = he) =>
  Object.keys((await caller.call('/user/getProfile', { ownFields })).fields ?? {});

test('members filter by shown fields, and staff by private ones too', async () => {
  expect(await found({ ownFields: { own1: 'choice1' } })).toEqual(['Asha', 'Neha']);
  expect(await found({ ownFields: { own1: ['होय', 'no'] } })).toEqual(['Asha', 'Meera', 'Neha']);
  expect(await found({ ownFields: { own2: 'RANGOLI' } })).toEqual(['Asha', 'Meera']);
  expect(await found({ ownFields: { own1: 'Yes', own2: 'no' } })).toEqual(['Neha']);

  for (const filter of [{ own3: 'Kaka' }, { own1: 'Perhaps' }, { own9: 'x' }, { height: 'x' }]) {
    expect(await refused(filter)).toEqual([`ownFields.${Object.keys(filter)[0]}`]);
  }
  for (const filter of ['own1', ['own1'], { own1: { any: 'Yes' } }]) {
    expect(await refused(filter)).toEqual(['ownFields']);
  }
  expect(await refused({ own1: 'Yes' }, await man(site, 'pending'))).toEqual(['ownFields']);
  const { userData } = await owner.must('/admin/users', { ownFields: { own3: 'kaka' } });
  expect(namesOf(userData)).toEqual(['Asha']);
});

test.each([
  ['own1', 'Yes', { removed: true }],
  ['own2', 'Rangoli', { shown: false }],
])('a search by %s is refused, not widened, once it is withdrawn', async (key, value, change) => {
  const ownFields = { [key]: value };
  const { id } = await he.must('/user/savedSearches/add', { name: key, ownFields });
  await site.app.db('saved_searches').update({ openedAt: 0 });
  const saved = async () =>
    (await he.must('/user/savedSearches')).searches.find((s) => s.id === id);
  expect((await saved()).newMatches).toBe(2);

  await changeField(owner, key, change);
  expect(await saved()).toMatchObject({ filters: { ownFields }, newMatches: 0 });
  expect(await refused(ownFields)).toEqual([`ownFields.${key}`]);
  expect((await he.call('/user/searchCount', { ownFields })).status).toBe(400);
});

test('an added caste finds those who wrote any of its names, or a sub-caste, before', async () => {
  expect(await found({ caste: 'Somvanshi' })).toEqual(['Meera']);
  const vadval = { names: { en: 'Vadval', mr: 'वाडवळ' }, spellings: ['Somvanshi'] };
  await owner.must('/admin/castes/save', vadval);
  await owner.must('/admin/castes/save', {
    names: { en: 'Fourpot', mr: 'चौकळशी' },
    within: 'वाडवळ',
  });

  for (const caste of ['Vadval', 'Somvanshi']) {
    expect(await found({ caste })).toEqual(['Asha', 'Meera', 'Neha']);
  }
  expect(await found({ subCaste: 'Fourpot' })).toEqual(['Neha']);

  const partnerpreferences = { PPCaste: 'Vadval', PPMusts: 'PPCaste' };
  await he.must('/user/updateUser', { userDetails: { partnerpreferences } });
  expect(namesOf((await he.must('/user/matches')).userData)).toEqual(['Asha', 'Meera', 'Neha']);
});
