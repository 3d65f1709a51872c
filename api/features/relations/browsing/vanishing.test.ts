import { afterAll, beforeAll, expect, test } from 'vitest';
import { HOUR } from '#shared/domain/calendar.ts';
import { introduce, signedIn, write } from '#api/testing/acquaintances.ts';
import { staffMember } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';

let site, reviewer;
const stories = {};

const change = (person, facts) =>
  withMember(site.app, person.row, (tx, self) => changeMember(tx, self, facts));

const CAUSES = {
  'she blocks': (him, her) => her.must('/user/blocks/add', him.ref),
  'he blocks': (him, her) => him.must('/user/blocks/add', her.ref),
  'he is suspended': (him) =>
    reviewer.must('/admin/user/suspend', { ...him.ref, suspended: true, reason: 'Testing' }),
  'his year ends': (him) => change(him, { paidUntil: site.app.now() }),
  'he is under review again': (him) => change(him, { status: 'PENDING' }),
  'his consent is withdrawn': (him) => change(him, { withheldAt: site.app.now() }),
  'he marries': (him) => him.must('/user/married'),
  'he deletes his account': (him) => him.must('/user/deleteUserProfile'),
  'he pauses': (him) => him.must('/user/settings', { paused: true }),
};

const LISTS = {
  search: ['/user/getProfile'],
  matches: ['/user/matches'],
  favourites: ['/user/favourites'],
  notes: ['/user/notes'],
  visitors: ['/user/visitors'],
  contactViewers: ['/user/contactViewers'],
  photoRequests: ['/user/photoRequests'],
  notifications: ['/user/notifications'],
  received: ['/user/interests', { box: 'received' }],
  sent: ['/user/interests', { box: 'sent' }],
  accepted: ['/user/interests', { box: 'accepted' }],
  conversations: ['/user/conversations'],
};
const LINKS = {
  profile: '/user/profile',
  contact: '/user/contact',
  compatibility: '/user/compatibility',
  interest: '/user/interests/with',
  messages: '/user/messages',
};

/** The names of every list and link through which `viewer` can find any of `others`. */
async function traces(viewer, ...others) {
  const places = new Set();
  for (const [place, [path, input = {}]] of Object.entries<[string, object?]>(LISTS)) {
    let cursor;
    do {
      const { text, data } = await viewer.call(path, { ...input, ...(cursor && { cursor }) });
      if (others.some(({ id }) => text.includes(id))) places.add(place);
      cursor = data.nextCursor;
    } while (cursor);
  }
  for (const [place, path] of Object.entries(LINKS)) {
    for (const { ref } of others)
      if ((await viewer.call(path, ref)).status === 200) places.add(place);
  }
  const { data } = await viewer.call('/user/relationships', {
    userIds: others.map(({ id }) => id),
  });
  if (data.relationships?.length > 0) places.add('relationships');
  return places;
}

async function meet(viewer, other) {
  for (const path of [
    '/user/profile',
    '/user/contact',
    '/user/favourites/add',
    '/user/photoRequests/send',
  ]) {
    await viewer.must(path, other.ref);
  }
  await viewer.must('/user/notes/save', { ...other.ref, note: 'Seems kind' });
}

/** A woman with a match, a suitor, someone she has asked, and a bystander to whom nothing happens. */
async function story() {
  const reachable = {
    digest: 'daily',
    emailConfirmedAt: site.app.now(),
    photoVisibility: 'onRequest',
  } as const;
  const her = await signedIn(site, 'Female', reachable);
  const aMan = () => signedIn(site, 'Male', reachable);
  const [match, suitor, asked, bystander] = [
    await aMan(),
    await aMan(),
    await aMan(),
    await aMan(),
  ];
  for (const him of [match, suitor]) await Promise.all([meet(him, her), meet(her, him)]);
  await introduce(her, match);
  await Promise.all([write(match, her, 'Namaskar'), write(her, match, 'Namaskar')]);
  await suitor.must('/user/interests/send', her.ref);
  await her.must('/user/interests/send', asked.ref);
  await bystander.must('/user/interests/send', her.ref);
  return { her, match, suitor, asked, bystander, men: [match, suitor, asked] };
}

beforeAll(async () => {
  site = await startTestSite();
  reviewer = await staffMember(site, 'reviewer');
  await site.runJobs();
  stories['nothing'] = await story();
  for (const [name, cause] of Object.entries(CAUSES)) {
    stories[name] = await story();
    for (const him of stories[name].men) await cause(him, stories[name].her);
  }
  // The next morning, when digests go out.
  site.passTime(22 * HOUR);
});
afterAll(() => site.close());

async function namedInMailTo(reader, ...others) {
  const mail = (await site.mailTo(reader.row.email)).map(({ text }) => text).join();
  return others.filter(({ row }) => mail.includes(`(${profileNumber(row.id)})`));
}

test('when nothing has happened, every list, link, count and digest has them', async () => {
  const { her, men, match, suitor } = stories['nothing'];
  expect(await traces(her, ...men)).toEqual(
    new Set([...Object.keys({ ...LISTS, ...LINKS }), 'relationships']),
  );
  expect(await her.must('/user/counts')).toEqual({ notifications: 4, interests: 2, messages: 1 });
  expect(await namedInMailTo(her, match, suitor)).toHaveLength(2);
  expect(await namedInMailTo(match, her)).toHaveLength(1);
});

test.each(Object.keys(CAUSES).filter((name) => name !== 'he pauses'))(
  'when %s, he is gone from every list, link, count and digest',
  async (name) => {
    const { her, men, match, suitor, bystander } = stories[name];
    const kept = name === 'he deletes his account' ? ['conversations', 'messages'] : [];
    expect(await traces(her, ...men)).toEqual(new Set(kept));
    const { contacts } = await her.must('/user/pastContacts');
    expect(new Set(contacts.map(({ id }) => id))).toEqual(new Set(men.map(({ id }) => id)));
    expect(await her.must('/user/counts')).toEqual({ notifications: 1, interests: 1, messages: 0 });
    expect(await her.must('/user/inbox')).toEqual({
      received: 1,
      sent: 0,
      accepted: 0,
      unreadMessages: 0,
    });
    expect(await namedInMailTo(her, ...men, bystander)).toEqual([bystander]);

    const words = { clientId: 'late', text: 'Hello?' };
    expect((await her.call('/user/messages/send', { ...match.ref, ...words })).code).toBe(
      'NOT_FOUND',
    );
    expect((await her.call('/user/interests/accept', suitor.ref)).code).toBe('NOT_FOUND');
    expect((await match.call('/user/messages/send', { ...her.ref, ...words })).status).toBeOneOf([
      401, 403, 404,
    ]);
  },
);

test.each(['she blocks', 'he blocks', 'he marries'])(
  'when %s, she is gone for him too',
  async (name) => {
    const { her, men } = stories[name];
    for (const him of men) {
      expect(await traces(him, her)).toEqual(new Set());
      expect(await him.must('/user/counts')).toEqual({
        notifications: 0,
        interests: 0,
        messages: 0,
      });
      expect(await namedInMailTo(him, her)).toEqual([]);
    }
  },
);

test('without consent he is told of no interest, answers none, and no email leads to him', async () => {
  const him = await signedIn(site, 'Male', { photoVisibility: 'onRequest' });
  const her = await signedIn(site, 'Female');
  await her.must('/user/interests/send', him.ref);
  await her.must('/user/photoRequests/send', him.ref);
  await change(him, { withheldAt: site.app.now() });

  expect(await him.must('/user/counts')).toEqual({ notifications: 0, interests: 0, messages: 0 });
  for (const step of ['accept', 'decline', 'send']) {
    expect((await him.call(`/user/interests/${step}`, her.ref)).code).toBe('NOT_FOUND');
  }
  const grant = () => him.call('/user/photoRequests/answer', { ...her.ref, grant: true });
  expect((await grant()).code).toBe('NOT_FOUND');

  await change(him, { withheldAt: null });
  expect((await him.must('/user/interests/with', her.ref)).interest).toBe('received');
  // Paused, he can answer, but she could not open what the email links to.
  await him.must('/user/settings', { paused: true });
  expect((await grant()).status).toBe(200);
  expect(await site.mailTo(her.row.email)).toEqual([]);
});

test('whatever she does about him as he deletes his account is done or not found', async () => {
  const her = await signedIn(site, 'Female');
  const paths = ['profile', 'contact', 'favourites/add', 'photoRequests/send', 'interests/send'];
  for (const path of paths) {
    const him = await signedIn(site, 'Male', { photoVisibility: 'onRequest' });
    let deleted = false;
    const deleting = him.must('/user/deleteUserProfile').finally(() => (deleted = true));
    do {
      expect((await her.call(`/user/${path}`, him.ref)).status, path).toBeOneOf([200, 404]);
    } while (!deleted);
    await deleting;
  }
});

test('a pause hides him from all but his match, until he resumes', async () => {
  const { her, match, suitor, asked } = stories['he pauses'];
  expect(await traces(her, suitor, asked)).toEqual(new Set());
  expect(await namedInMailTo(her, match, suitor, asked)).toEqual([match]);
  const places = [...(await traces(her, match))];
  expect(places).toEqual(
    expect.arrayContaining(['accepted', 'conversations', ...Object.keys(LINKS)]),
  );
  expect(places).not.toContain('search');
  expect((await write(match, her, 'Still here')).seq).toBe(3);

  await suitor.must('/user/settings', { paused: false });
  expect(await traces(her, suitor)).toContain('received');
});
