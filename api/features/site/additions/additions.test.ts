import { expect } from 'vitest';
import { MOST_ADDED_CASTES, pickList } from '#shared/profile/added-castes.ts';
import { nameIn } from '#shared/profile/named.ts';
import { MOST_OWN_CHOICES, MOST_OWN_FIELDS } from '#shared/profile/own-fields.ts';
import { transact } from '#api/platform/db/transact.ts';
import { lockList, writeList } from '#api/features/members/additions.ts';
import { addSampleFields, changeField, HOUSE } from '#api/testing/additions.ts';
import { staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const named = (en) => ({ names: { en } });
const refused = ({ fields }) => Object.keys(fields ?? {});
const actionsSeenBy = async (owner) =>
  (await owner.must('/admin/audit', { pageSize: 100 })).events
    .map(({ action }) => action)
    .filter((action) => /field|caste/i.test(action))
    .toReversed();

test('a field keeps its key and its choices through changes, and each is audited', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  await addSampleFields(owner);
  const choicesAfter = async (choices) =>
    (await changeField(owner, 'own1', { choices })).data.fields[0].choices.map(
      (choice) => `${choice.key} ${choice.names.en}${choice.removed ? ' removed' : ''}`,
    );

  expect(await choicesAfter([named('Rented'), { key: 'choice1', ...named('Owned') }])).toEqual([
    'choice3 Rented',
    'choice1 Owned',
    'choice2 No removed',
  ]);
  expect(await choicesAfter([named('no'), named('Owned')])).toEqual([
    'choice2 no',
    'choice1 Owned',
    'choice3 Rented removed',
  ]);
  await changeField(owner, 'own2', { shown: false, removed: true });
  await changeField(owner, 'own2', { removed: false });

  const { fields } = await site.visitor.must('/site/additions');
  expect(fields.map((field) => [nameIn(field, 'hi'), field.shown])).toEqual([
    ['अपना घर', true],
    ['छंद', false],
    ['Referred by', false],
  ]);
  expect((await actionsSeenBy(owner)).join(' ')).toBe(
    'shownFieldAdded shownFieldAdded privateFieldAdded fieldChanged fieldChanged ' +
      'fieldMadePrivate fieldRemoved fieldRestored',
  );
});

test('what would mislead or expose members is refused, and changes nothing', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  await addSampleFields(owner);
  const before = await owner.must('/site/additions');
  for (const [key, change, path] of [
    ['own3', { shown: true }, 'shown'],
    ['own2', { kind: 'choice', choices: HOUSE.choices }, 'kind'],
    ['own2', { names: { en: ' ' } }, 'names.en'],
    ['own2', { names: { hi: 'OWN  HOUSE' } }, 'names.hi'],
    ['own2', { names: { mr: 'गोत्र' } }, 'names.mr'],
    ['own2', named('x'.repeat(61)), 'names.en'],
    ['own2', { version: null }, 'version'],
    ['own1', { choices: [named('Yes')] }, 'choices'],
    ['own1', { choices: [named('A+'), named('A-'), named('a +')] }, 'choices[2].names.en'],
    ['own1', { choices: [named('A'), { key: 'choice9', ...named('B') }] }, 'choices[1].key'],
  ]) {
    expect(refused(await changeField(owner, key, change)), path).toEqual([path]);
  }
  expect(await owner.must('/site/additions')).toEqual(before);
});

test('of two owners who edit one field, one is told; other fields are not in the way', async ({
  site,
}) => {
  const owners = [await staffMember(site, 'owner'), await staffMember(site, 'owner')];
  const together = (inputOf) =>
    Promise.all(owners.map((owner, n) => owner.call('/admin/ownFields/save', inputOf(n))));
  const statuses = async (inputOf) =>
    (await together(inputOf)).map(({ status }) => status).sort((a, b) => a - b);

  expect(await statuses((n) => ({ kind: 'text', ...named(`New ${n}`) }))).toEqual([200, 200]);
  const edit = (n) => ({ key: 'own1', version: 1, kind: 'text', ...named(`Edit ${n}`) });
  expect(await statuses(edit)).toEqual([200, 409]);
  expect((await site.visitor.must('/site/additions')).fields).toHaveLength(2);
});

test('each limit is refused with its figure', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const add = (name, more) =>
    owner.call('/admin/ownFields/save', { ...HOUSE, ...named(name), ...more });
  const many = (count, name) => Array.from({ length: count }, (_, n) => named(`${name} ${n}`));

  for (let n = 0; n < MOST_OWN_FIELDS.inUse; n++) await add(`Field ${n}`);
  expect((await add('Another')).text).toContain(`At most ${MOST_OWN_FIELDS.inUse} fields`);
  for (let n = MOST_OWN_FIELDS.inUse; n < MOST_OWN_FIELDS.inAll; n++) {
    await add('Gone', { removed: true });
  }
  expect((await changeField(owner, 'own11', { removed: false })).status).toBe(400);
  await changeField(owner, 'own1', { removed: true });
  expect((await add('Another')).text).toContain(`${MOST_OWN_FIELDS.inAll} fields of its own`);

  const offer = (count, name) => changeField(owner, 'own2', { choices: many(count, name) });
  expect(refused(await offer(MOST_OWN_CHOICES.inUse + 1, 'A'))).toEqual(['choices']);
  expect((await offer(MOST_OWN_CHOICES.inUse, 'A')).status).toBe(200);
  expect((await offer(MOST_OWN_CHOICES.inUse, 'B')).text).toContain('100 choices in all');

  // Larger than a MySQL `text` column holds.
  const castes = many(MOST_ADDED_CASTES, 'क'.repeat(50)).map(({ names }, n) => ({
    key: `caste${n}`,
    version: 1,
    names: { ...names, hi: names.en },
    spellings: [],
    within: null,
  }));
  await transact(site.app, async (tx) => {
    await lockList(tx, 'addedCastes');
    await writeList(tx, 'addedCastes', castes);
  });
  expect((await owner.call('/admin/castes/save', named('One more'))).text).toContain('200 castes');
});

test('added castes lead the pick lists, and a renamed one keeps its old name', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const save = (caste) => owner.call('/admin/castes/save', caste);
  const [caste] = (await save({ names: { en: 'Vadval', mr: 'वाडवळ' } })).data.castes;
  await save({ ...named('Ghatole'), within: 'Kunbi' });
  await save({ ...named('Chaukalshi'), within: 'वाडवळ' });

  expect(refused(await save(named('वाडवळ')))).toEqual(['names.en']);
  expect(refused(await save({ ...named('X'), spellings: ['ghatole'] }))).toEqual(['spellings']);
  expect(refused(await save({ ...named('X'), within: 'Ghatole' }))).toEqual(['within']);
  expect(refused(await save({ ...caste, within: 'Mali' }))).toEqual(['within']);

  const { castes } = (await save({ ...caste, names: { en: 'Wadval', mr: 'वाडवळ' } })).data;
  expect(castes[0].spellings).toEqual(['Vadval']);
  expect(pickList(castes, 'caste')).toEqual(['Wadval', ...pickList([], 'caste')]);
  expect(pickList(castes, 'subCaste', 'Vadval').slice(0, 2)).toEqual(['Chaukalshi', 'Ghatole']);

  expect((await owner.call('/admin/castes/remove', caste)).code).toBe('SETTINGS_CHANGED');
  expect((await owner.must('/admin/castes/remove', castes[0])).castes).toHaveLength(2);
  expect((await actionsSeenBy(owner)).slice(2)).toEqual([
    'casteAdded',
    'casteChanged',
    'casteRemoved',
  ]);
});
