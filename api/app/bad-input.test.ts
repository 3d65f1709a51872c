import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { noInput } from '#shared/contracts/schema/input.ts';
import { contracts } from '#shared/contracts/table.ts';
import { man, member, newAccount, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';

let site, asha, owner, callers;

beforeAll(async () => {
  site = await startTestSite();
  asha = await member(site, 'active');
  owner = await staffMember(site, 'owner');
  callers = {
    active: asha,
    suspended: await man(site, 'suspended'),
    rejected: await man(site, 'rejected'),
  };
});
afterAll(() => site.close());

function callerFor({ access }) {
  if (access.who === 'staff') return owner;
  if (access.who !== 'member') return asha;
  return callers[Object.keys(callers).find((state) => access.states.includes(state))];
}

const inputOf = (contract) => contract.input ?? noInput;
const posts = Object.entries(contracts).filter(
  ([, { method, upload, oneClickPage, access }]) =>
    method === 'POST' && !upload && !oneClickPage && !/gateway$/i.test(access.who),
);

async function postRaw(path, body, headers = {}) {
  const response = await callerFor(contracts[path]).request(`/api${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body,
  });
  const answer = await response.json();
  expect(answer.data.message, path).toMatch(/\w+ \w+/);
  return `${response.status} ${answer.code}`;
}

const nested = (levels) => `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`;

test.each([
  ['cut-off JSON', '{"a":', '400 MALFORMED_BODY'],
  ['an array', '[]', '400 MALFORMED_BODY'],
  ['null', 'null', '400 MALFORMED_BODY'],
  ['a string', '"hello"', '400 MALFORMED_BODY'],
  ['a prototype key', '{"__proto__":{"status":"ACTIVE"}}', '400 MALFORMED_BODY'],
  ['eleven levels', nested(11), '400 BODY_TOO_DEEP'],
  ['ten thousand levels', nested(10_000), '400 BODY_TOO_DEEP'],
  ['101 KB', JSON.stringify({ a: 'x'.repeat(101 * 1024) }), '413 BODY_TOO_LARGE'],
  ['false gzip', '{}', '400 MALFORMED_BODY', { 'Content-Encoding': 'gzip' }],
  [
    'a form',
    'a=1',
    '415 UNSUPPORTED_BODY',
    { 'Content-Type': 'application/x-www-form-urlencoded' },
  ],
])('every call refuses %s, and changes nothing', async (_name, body, expected, headers) => {
  const before = await allRows(site);
  for (const [path] of posts) expect(await postRaw(path, body, headers), path).toBe(expected);
  expect(await allRows(site)).toEqual(before);
});

test('a body of megabytes is refused, not cut off', async () => {
  expect(await postRaw('/user/login', `{"a":"${'x'.repeat(8 << 20)}"}`)).toBe('413 BODY_TOO_LARGE');
});

test('a list of thousands is refused without checking each', async () => {
  const { fields } = await asha.call('/user/settings', { lookingFor: Array(40_000).fill(0) });
  expect(fields).toHaveProperty('lookingFor');
  expect(Object.keys(fields).length).toBeLessThanOrEqual(5);
});

test('ten levels are fine', async () => {
  expect((await asha.call('/user/getProfile', JSON.parse(nested(10)))).status).toBe(200);
});

test('every field of every call refuses a value of the wrong type, and names itself', async () => {
  const before = await allRows(site);
  for (const [path, contract] of posts) {
    for (const [field, { type, innerType, meta }] of Object.entries(
      inputOf(contract).describe().fields,
    )) {
      const wrongItem = innerType?.type === 'object' ? 5 : {};
      const wrong = {
        object: [[], 'text', 5],
        array: [{}, 'text', [wrongItem]],
        boolean: ['yes', 1, {}],
      };
      for (const value of wrong[meta?.type ?? type] ?? [
        { $ne: null },
        meta?.orList ? [['a']] : ['a'],
        true,
      ]) {
        const { status, fields } = await callerFor(contract).call(path, { [field]: value });
        const where = `${path} ${field}=${JSON.stringify(value)}`;
        expect(status, where).toBe(400);
        const [, message] = Object.entries(fields).find(([name]) => name.startsWith(field));
        // A message of yup's own would show as a missing key.
        expect(message, where).toBe('This does not look right. Please check it');
      }
    }
  }
  expect(await allRows(site)).toEqual(before);
});

test('an unknown id is a 404 wherever an id is taken', async () => {
  const before = await allRows(site);
  const rest = {
    ...newAccount(),
    version: 1,
    otherUserId: 'nobody',
    otherVersion: 1,
    reason: 'other',
    note: 'A note',
    description: 'Words',
    userDetails: sampleDetails(),
    grant: true,
    clientId: 'first',
    text: 'Words',
    seq: 1,
    url: '/api/files/none',
    suspended: true,
    married: true,
    paused: true,
    action: 'dismiss',
    consent: 'paper',
  };
  let tried = 0;
  for (const [path, contract] of posts) {
    const id = Object.keys(inputOf(contract).fields).find((field) => field.endsWith('Id'));
    if (!id) continue;
    const only = path === '/admin/audit' ? {} : { ...rest, status: 'ACTIVE' };
    if (path === '/admin/confirmations/answer')
      Object.assign(only, { openedAt: 'then', answer: 'family' });
    if (path === '/admin/payments/refund') only.reason = 'mistake';
    if (path === '/admin/plans/save')
      Object.assign(only, { name: { en: 'A' }, price: 5, months: 6 });
    if (/introductions|compatibility/.test(path)) {
      const ids = { userId: 'none', otherId: 'none', otherIds: ['none'], token: 'none' };
      Object.assign(only, ids, { how: 'paper', answer: 'yes' });
    }
    const { code } = await callerFor(contract).call(path, { ...only, [id]: "0' or '1'='1" });
    expect.soft(code, path).toBe('NOT_FOUND');
    tried += 1;
  }
  expect(tried).toBeGreaterThan(25);
  expect(await allRows(site)).toEqual(before);
});

test('fields named like the parts of an object are ignored', async () => {
  const odd = { constructor: { a: 1 }, toString: 'x', hasOwnProperty: null, valueOf: [] };
  expect((await asha.call('/user/getProfile', odd)).status).toBe(200);
  const userDetails = { ...odd, basicDetails: { ...sampleDetails().basicDetails, ...odd } };
  expect((await asha.call('/user/updateUser', { userDetails })).status).toBe(200);
});

test('no text in any filter or profile field is a 500', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 100 }),
    fc.constantFrom(
      '%',
      '_',
      '\\',
      '?',
      '??',
      ':a',
      "'",
      '\0',
      '\uD800',
      'İ'.repeat(40),
      'ﷺ'.repeat(40),
    ),
    fc.constantFrom('1e21', '-1', '99999999999-', '0001-01-01', '9999-12-31', '{{site}}', '$t(x)'),
  );
  const fieldOf = (path) => fc.constantFrom(...Object.keys(inputOf(contracts[path]).fields));
  const profileField = fc.constantFrom(...Object.values(sampleDetails()).flatMap(Object.keys));
  const editor = await man(site, 'active');

  await fc.assert(
    fc.asyncProperty(
      text,
      fieldOf('/user/getProfile'),
      fieldOf('/admin/users'),
      profileField,
      async (value, search, list, own) => {
        const answers = [
          await asha.call('/user/getProfile', { [search]: value, fullName: value }),
          await owner.call('/admin/users', { [list]: value }),
          await owner.call('/admin/users', { fullName: value }),
          await editor.call('/user/updateUser', { userDetails: sampleDetails({ [own]: value }) }),
        ];
        for (const { status } of answers) expect([200, 400]).toContain(status);
      },
    ),
    { seed: 701, numRuns: 150 },
  );
});

test('an unknown address is a 404, and a wrong method a 405', async () => {
  const unknown = await site.visitor.request('/api/user/nothing');
  expect([unknown.status, (await unknown.json()).code]).toEqual([404, 'NOT_FOUND']);
  const wrong = await site.visitor.request('/api/user/login');
  expect([wrong.status, wrong.headers.get('Allow')]).toEqual([405, 'POST']);
  expect((await asha.request('/api/files/%E0%A4')).status).toBe(404);
});
