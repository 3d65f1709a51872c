import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { introduce, signedIn } from '#api/testing/acquaintances.ts';
import { man, member } from '#api/testing/people.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';

let site;
beforeAll(async () => {
  site = await startTestSite({
    DAILY_INTERESTS: '2',
    DAILY_PROFILE_PAGES: '1',
    DAILY_CONTACTS: '1',
  });
});
afterAll(() => site.close());

const she = (change = {}) => signedIn(site, 'Female', change);
const he = (change = {}) => signedIn(site, 'Male', change);
const send = (from, to, note = '') => from.call('/user/interests/send', { ...to.ref, note });
const box = async (owner, name) => (await owner.must('/user/interests', { box: name })).interests;
const interestStatus = async (viewer, other) =>
  (await viewer.must('/user/interests/with', other.ref)).interest;

test('an interest is sent with a sealed note, and on acceptance the note opens the conversation', async () => {
  const [asha, nikhil] = [await she(), await he()];
  const text = 'We both love <b>trekking</b>. नमस्कार!';
  expect((await send(nikhil, asha, 'x'.repeat(301))).fields).toHaveProperty('note');
  expect((await send(nikhil, asha, text)).data).toEqual({ interest: 'sent' });
  expect((await send(nikhil, asha, 'Again')).data).toEqual({ interest: 'sent' });

  const note = { text, asksForMoney: false };
  expect(await box(asha, 'received')).toMatchObject([
    { profile: { id: nikhil.id, interest: 'received' }, note },
  ]);
  expect(await box(nikhil, 'sent')).toMatchObject([{ profile: { id: asha.id }, note }]);
  expect(await nikhil.must('/user/interests/with', asha.ref)).toEqual({
    interest: 'sent',
    note,
    leftToday: 1,
  });
  expect(await asha.must('/user/inbox')).toEqual({
    received: 1,
    sent: 0,
    accepted: 0,
    unreadMessages: 0,
  });
  expect(JSON.stringify(await allRows(site))).not.toContain('trekking');
  expect((await nikhil.call('/user/interests/accept', asha.ref)).code).toBe('INTEREST_NOT_WAITING');
  expect((await nikhil.call('/user/messages', asha.ref)).code).toBe('NOT_FOUND');

  await asha.must('/user/interests/accept', nikhil.ref);
  await asha.must('/user/interests/accept', nikhil.ref);
  for (const each of [asha, nikhil]) {
    expect(await each.must('/user/inbox')).toEqual({
      received: 0,
      sent: 0,
      accepted: 1,
      unreadMessages: 0,
    });
  }
  expect(await box(nikhil, 'accepted')).toMatchObject([
    { profile: { id: asha.id, interest: 'accepted' } },
  ]);
  expect((await asha.must('/user/messages', nikhil.ref)).messages).toMatchObject([
    { seq: 1, mine: false, text },
  ]);
  expect((await nikhil.call('/user/interests/withdraw', asha.ref)).code).toBe(
    'INTEREST_NOT_WAITING',
  );
});

test('withdrawing frees nothing, and a decline holds until the one who declined thinks again', async () => {
  const [nikhil, asha, bela, chitra] = [await he(), await she(), await she(), await she()];
  await send(nikhil, asha);
  await send(nikhil, bela);
  await nikhil.must('/user/interests/withdraw', asha.ref);
  expect(await box(asha, 'received')).toEqual([]);
  expect((await asha.call('/user/interests/accept', nikhil.ref)).code).toBe('INTEREST_NOT_WAITING');
  expect((await send(nikhil, chitra)).code).toBe('DAILY_INTEREST_LIMIT');

  await bela.must('/user/interests/decline', nikhil.ref);
  expect(await box(nikhil, 'sent')).toMatchObject([
    { profile: { id: bela.id, interest: 'declined' } },
  ]);
  expect(await interestStatus(bela, nikhil)).toBe('youDeclined');
  expect((await nikhil.call('/user/interests/withdraw', bela.ref)).code).toBe(
    'INTEREST_NOT_WAITING',
  );
  await nikhil.must('/user/blocks/add', bela.ref);
  await nikhil.must('/user/blocks/remove', bela.ref);

  site.passTime(29 * DAY);
  expect((await send(nikhil, asha)).code).toBe('INTEREST_TOO_SOON');
  expect(await interestStatus(bela, nikhil)).toBe('youDeclined');
  site.passTime(DAY);
  expect((await send(nikhil, asha)).status).toBe(200);
  expect((await send(nikhil, bela)).code).toBe('INTEREST_DECLINED');

  await introduce(bela, nikhil);
  expect(await nikhil.must('/user/inbox')).toMatchObject({ sent: 1, accepted: 1 });
});

test('interests sent at one instant stay within the limit, and two that cross make one match', async () => {
  const nikhil = await he();
  const women = [await she(), await she(), await she(), await she(), await she()];
  const answers = await Promise.all(women.map((each) => send(nikhil, each)));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(2);

  for (const her of women) {
    const him = await he();
    const both = await Promise.all([send(him, her, 'From him'), send(her, him, 'From her')]);
    expect(new Set(both.map(({ data }) => data.interest))).toEqual(new Set(['sent', 'accepted']));
    expect(await him.must('/user/inbox')).toMatchObject({ received: 0, sent: 0, accepted: 1 });
    const { messages } = await her.must('/user/messages', him.ref);
    expect(messages.map(({ text }) => text).toSorted()).toEqual(['From her', 'From him']);
    // Neither has seen the other's note.
    for (const each of [him, her]) expect((await each.must('/user/inbox')).unreadMessages).toBe(1);
  }
});

test('an interest can be answered at every limit, while paused, and from someone not looked for', async () => {
  const [asha, first, second, nikhil] = [await she(), await he(), await he(), await he()];
  const kiran = await signedIn(site, 'other', { lookingFor: ['Female'] });
  await send(asha, first);
  await send(asha, second);
  await asha.must('/user/profile', first.ref);
  await asha.must('/user/contact', first.ref);
  expect((await asha.call('/user/profile', nikhil.ref)).code).toBe('DAILY_PROFILE_LIMIT');
  expect((await asha.call('/user/profile', kiran.ref)).code).toBe('NOT_FOUND');

  await send(nikhil, asha);
  await send(kiran, asha);
  await asha.must('/user/settings', { paused: true });
  expect(await box(asha, 'received')).toHaveLength(2);
  expect((await asha.must('/user/profile', kiran.ref)).interest).toBe('received');
  expect((await send(asha, await he())).code).toBe('PROFILE_NOT_SHOWN');

  expect((await send(asha, nikhil)).data.interest).toBe('accepted');
  expect((await asha.must('/user/contact', nikhil.ref)).revealsLeft).toBe(0);
  expect((await asha.must('/user/interests/decline', kiran.ref)).interest).toBe('youDeclined');
  expect((await asha.call('/user/profile', kiran.ref)).code).toBe('NOT_FOUND');
});

test('acceptance opens private contacts and photos both ways; a report or a block closes them', async () => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  for (const each of [asha, nikhil]) {
    await each.must('/user/settings', {
      contactVisibility: 'acceptedInterests',
      photoVisibility: 'onRequest',
    });
  }
  async function sees(viewer, { id: userId, photo }) {
    const { data } = await viewer.call('/user/profile', { userId });
    const contact = await viewer.call('/user/contact', { userId });
    const file = await viewer.request(photo);
    return [data.contactAccess, contact.code, data.photoDetails?.profilePhoto, file.status];
  }
  const closed = ['afterAcceptance', 'ACCEPTANCE_REQUIRED', undefined, 404];

  await nikhil.must('/user/interests/send', { userId: asha.id });
  expect([await sees(asha, nikhil), await sees(nikhil, asha)]).toEqual([closed, closed]);
  await nikhil.must('/user/photoRequests/send', { userId: asha.id });
  await asha.must('/user/interests/accept', { userId: nikhil.id });
  // She is no longer asked something that her answer could not change.
  expect((await asha.must('/user/photoRequests')).requests).toEqual([]);
  expect((await asha.must('/user/counts')).notifications).toBe(0);
  expect(await sees(asha, nikhil)).toEqual(['open', undefined, nikhil.photo, 200]);
  expect(await sees(nikhil, asha)).toEqual(['open', undefined, asha.photo, 200]);

  await withMember(site.app, { publicId: nikhil.id }, (tx, self) =>
    changeMember(tx, self, { photosHiddenAt: tx.now() }),
  );
  expect(await sees(asha, nikhil)).toEqual(['open', undefined, undefined, 404]);
  expect((await asha.call('/user/conversations')).text).not.toContain(nikhil.photo);

  await asha.must('/user/blocks/add', { userId: nikhil.id });
  await asha.must('/user/blocks/remove', { userId: nikhil.id });
  expect(await sees(nikhil, asha)).toEqual(closed);
  expect((await nikhil.must('/user/inbox')).accepted).toBe(0);
});

test('a list pages newest first without a repeat or a gap, even as it is answered', async () => {
  const asha = await she();
  const newestFirst = [];
  for (let count = 0; count < 12; count++) {
    const him = await he();
    await send(him, asha);
    newestFirst.unshift(him.id);
    if (count % 4 === 3) site.passTime(1);
  }
  const first = await asha.must('/user/interests');
  await asha.must('/user/interests/decline', { userId: newestFirst[0] });
  const second = await asha.must('/user/interests', { cursor: first.nextCursor });
  expect([...first.interests, ...second.interests].map(({ profile }) => profile.id)).toEqual(
    newestFirst,
  );
  expect(second.nextCursor).toBeNull();
  expect((await asha.call('/user/interests', { cursor: 'next' })).fields).toHaveProperty('cursor');
});
