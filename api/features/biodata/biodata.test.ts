import { afterAll, beforeAll, expect, test } from 'vitest';
import { BIODATA_LINES } from '#shared/profile/biodata.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { man, member, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { changeMember, withMember } from '../members/store.ts';

let site;
beforeAll(async () => void (site = await startTestSite()));
afterAll(() => site.close());

const EVERYTHING = {
  design: 'peacock',
  language: 'mr',
  invocation: 'ganesha',
  showPhoto: true,
  lines: BIODATA_LINES,
};

const tokenOf = ({ url }) => new URL(url).hash.slice(1);
const newLink = (owner, input = {}) => owner.must('/user/biodata/links/create', input);
const open = (link, caller = site.visitor) =>
  caller.call('/biodata/open', { token: tokenOf(link) });
const alter = ({ id }, change) =>
  withMember(site.app, { publicId: id }, (tx, self) => changeMember(tx, self, change));

async function expectDead(link, caller = site.visitor, why = '') {
  const unknown = await caller.call('/biodata/open', { token: '0'.repeat(32) });
  const { status, text } = await open(link, caller);
  expect([status, text], why).toEqual([404, unknown.text]);
}

test('choices are remembered, and a link follows them', async () => {
  const asha = await member(site, 'active');
  const link = await newLink(asha);
  const first = (await open(link)).data.sheet;
  expect(first).toMatchObject({ design: 'paithani', facts: { fullName: 'Asha Ramesh Patil' } });
  expect(first.facts).not.toHaveProperty('income');

  const chosen = {
    ...EVERYTHING,
    showPhoto: false,
    lines: ['income', 'fatherName', 'relatives'],
    wordings: {
      mr: {
        fullName: { original: 'Asha Ramesh Patil', text: 'आशा रमेश पाटील' },
        fatherName: { original: 'Ramesh Patil', text: 'श्री. रमेश पाटील' },
        relatives: { text: 'कर्\u200dहाडे, क्षीरसागर' },
      },
      hi: { relatives: { text: 'शर्मा' } },
    },
  };
  await asha.must('/user/biodata/save', chosen);
  expect((await asha.must('/user/biodata')).choices).toEqual(chosen);
  const { sheet, registeredName } = (await open(link)).data;
  expect(sheet).toMatchObject({ design: 'peacock', language: 'mr', photo: null });
  expect(registeredName).toBe('Asha Ramesh Patil');
  expect(sheet.facts).toEqual({
    fullName: 'आशा रमेश पाटील',
    income: '750000',
    fatherName: 'श्री. रमेश पाटील',
    relatives: 'कर्\u200dहाडे, क्षीरसागर',
  });

  await asha.must('/user/updateUser', {
    userDetails: sampleDetails({ fatherName: 'R. B. Patil' }),
  });
  expect((await open(link)).data.sheet.facts.fatherName).toBe('R. B. Patil');

  for (const [gunaMilan, rashi] of [
    ['yes', 'Mesha'],
    ['no', undefined],
  ]) {
    const { basicDetails } = sampleDetails({ rashi: 'Mesha', gunaMilan });
    await asha.must('/user/updateUser', { userDetails: { basicDetails } });
    expect((await asha.must('/user/biodata')).facts.rashi).toBe(rashi);
  }

  const tooLong = { mr: { gotra: { text: 'क'.repeat(61) } } };
  const refused = await asha.call('/user/biodata/save', { ...chosen, wordings: tooLong });
  expect(Object.keys(refused.fields)).toEqual(['wordings.mr.gotra.text']);
  expect((await asha.must('/user/biodata')).choices).toEqual(chosen);
});

test('a link shows no contact, whether chosen or typed into free text', async () => {
  const asha = await member(site, 'active', {
    aboutMe: 'I teach.\nRing ९०००२ ००००९ after six.',
    maternalUncle: 'Write to mama@example.com',
    nativePlace: '12, gulmohar lane',
    bornPlace: 'Pune 411 038',
    numOfBrothers: '2, one married in 2019',
  });
  const own = await asha.must('/user/biodata/save', {
    ...EVERYTHING,
    invocation: 'own',
    ownInvocation: 'www.example.com/asha',
    wordings: { mr: { expectations: { text: 'संपर्क 9000200008' } } },
  });
  expect(own.facts).toMatchObject({ email: asha.email, address: '12 Gulmohar Lane – 411038' });
  const typedInto = ['bornPlace', 'maternalUncle', 'nativePlace', 'aboutMe', 'expectations'];
  expect(own.withheld).toEqual([...typedInto, 'invocation']);

  const { data } = await open(await newLink(asha), asha);
  expect(JSON.stringify({ ...data.sheet, photo: null })).not.toMatch(
    /9000|९०००|example|gulmohar|411/i,
  );
  expect(data.sheet.facts).toMatchObject({
    residence: 'Pune',
    numOfBrothers: '2, one married in 2019',
  });
});

test('a link carries only an approved photo of its owner, and none that is hidden', async () => {
  const [asha, other] = [await member(site, 'active'), await member(site, 'active')];
  const link = await newLink(asha);
  const bytes = Buffer.from(await (await asha.request(asha.photo)).arrayBuffer());
  const approved = `data:image/webp;base64,${bytes.toString('base64')}`;
  const waiting = await uploadSample(asha, 'profilePhoto');
  await asha.must('/user/updateUser', { photoDetails: { profilePhoto: waiting } });

  const asked = [];
  const { storage } = site.app;
  site.app.storage = { ...storage, get: (key) => (asked.push(key), storage.get(key)) };
  for (const photo of [waiting, asha.document, other.photo]) {
    await asha.must('/user/biodata/save', { ...EVERYTHING, photo });
    expect((await open(link)).data.sheet.photo).toBe(approved);
    // The samples look alike, so the bytes alone would not tell them apart.
    expect(asked.at(-1)).toContain(asha.photo.slice(-24));
  }
  site.app.storage = storage;
  expect((await site.visitor.request(asha.photo)).status).toBe(401);

  await alter(asha, { photosHiddenAt: site.app.now() });
  expect((await open(link)).data.sheet.photo).toBeNull();
  expect((await asha.must('/user/biodata')).photos).toEqual([]);

  await other.must('/user/settings', { photoVisibility: 'onRequest' });
  expect((await open(await newLink(other))).data.sheet.photo).toBeNull();
});

test('a link stops whenever its owner is hidden, and for anyone blocked either way', async () => {
  const asha = await member(site, 'active');
  const link = await newLink(asha);
  const now = site.app.now();
  for (const [field, hidden, shown] of [
    ['pausedAt', now, null],
    ['suspendedAt', now, null],
    ['marriedAt', now, null],
    ['withheldAt', now, null],
    ['paidUntil', now, now + 300 * DAY],
    ['status', 'REJECT', 'ACTIVE'],
    ['status', 'PENDING', 'ACTIVE'],
  ]) {
    await alter(asha, { [field]: hidden });
    await expectDead(link, site.visitor, field);
    await alter(asha, { [field]: shown });
    expect((await open(link)).status, field).toBe(200);
  }

  const [blocked, blocker] = [await man(site, 'active'), await man(site, 'active')];
  expect((await open(link, blocked)).status).toBe(200);
  await asha.must('/user/blocks/add', { userId: blocked.id });
  await blocker.must('/user/blocks/add', { userId: asha.id });
  await expectDead(link, blocked);
  await expectDead(link, site.as(undefined, { Cookie: `sobat_member=${blocker.token}` }));
  expect((await open(link)).status).toBe(200);

  await asha.must('/user/deleteUserProfile');
  await expectDead(link);
});

test('links are counted, capped, revoked by their owner alone, and expire', async () => {
  const [asha, other] = [await member(site, 'active'), await member(site, 'active')];
  const week = await newLink(asha, { label: 'मावशी', days: 7 });
  const { headers } = await open(week);
  await open(week, asha);
  expect([headers.get('Cache-Control'), headers.get('X-Robots-Tag')]).toEqual([
    'no-store',
    'noindex',
  ]);
  expect((await asha.must('/user/biodata/links')).links).toEqual([{ ...week, opens: 1 }]);
  const stored = JSON.stringify(await site.app.db('biodata_links'));
  expect(stored + site.logs.join('')).not.toContain(tokenOf(week));

  const racing = await Promise.all(
    Array.from({ length: 12 }, () => asha.call('/user/biodata/links/create')),
  );
  expect(racing.filter(({ code }) => code === 'BIODATA_LINKS_FULL')).toHaveLength(3);
  const [ended, kept] = (await asha.must('/user/biodata/links')).links;
  expect((await other.call('/user/biodata/links/revoke', { linkId: ended.id })).status).toBe(404);
  expect((await open(ended)).status).toBe(200);
  await asha.must('/user/biodata/links/revoke', { linkId: ended.id });
  await expectDead(ended);
  await newLink(asha);

  site.passTime(7 * DAY);
  await expectDead(week);
  expect((await open(kept)).status).toBe(200);
  expect((await asha.must('/user/biodata/links')).links).toHaveLength(9);
  expect((await asha.call('/user/biodata/links/create')).status).toBe(200);
});
