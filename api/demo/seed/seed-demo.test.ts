import { afterAll, beforeAll, expect, test } from 'vitest';
import { details, partialDetails } from '#shared/contracts/records/details.ts';
import { addDays, dayInIndia } from '#shared/domain/calendar.ts';
import { placesOfPin } from '#shared/domain/places/pin-codes.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import { checkBirthDate, mergeDetails } from '#api/features/members/details.ts';
import { Member } from '#api/features/members/model.ts';
import { storedFacts } from '#api/features/members/search-index/entries.ts';
import { startTestSite, type TestSite } from '#api/testing/test-site.ts';
import { DEMO_LOGINS } from './logins.ts';
import { COMMUNITIES } from './people/communities.ts';
import { REGIONS } from './people/places.ts';
import { seedDemo } from './seed-demo.ts';
import { everyone, signInMember, signInStaff } from './testing.ts';

// These tests only read, so they share one demo.
let site: TestSite;
let owner: Awaited<ReturnType<typeof signInStaff>>;
let members: Awaited<ReturnType<typeof everyone>>;

beforeAll(async () => {
  site = await startTestSite();
  await seedDemo(site.app, 200);
  await site.runJobs();
  owner = await signInStaff(site, 'owner');
  members = await everyone(owner);
});
afterAll(() => site.close());

test.each([
  ['man', 'active', 'done'],
  ['woman', 'active', 'done'],
  ['unpaid', 'unpaid', 'payment'],
  ['needsDetails', 'incomplete', 'details'],
  ['needsPhotos', 'incomplete', 'photos'],
  ['pending', 'pending', 'done'],
  ['rejected', 'rejected', 'done'],
  ['suspended', 'suspended', 'done'],
  ['lapsed', 'lapsed', 'payment'],
] as const)('the login %s is %s', async (login, state, nextStep) => {
  const member = await signInMember(site, login);
  expect(await member.must('/user/info')).toMatchObject({ state, nextStep });
});

test.each([
  ['owner', 'owner'],
  ['reviewer', 'reviewer'],
  ['secondReviewer', 'reviewer'],
  ['support', 'support'],
] as const)('the login %s can work at once, as %s', async (login, role) => {
  const staff = await signInStaff(site, login);
  expect((await staff.call('/admin/session')).text).toContain(`"role":"${role}"`);
  expect((await staff.must('/admin/users')).total).toBe(200);
});

test('the family has a sister and a brother on one sign-in', async () => {
  const { candidates } = await (await signInMember(site, 'family')).must('/user/candidates');
  expect(candidates).toMatchObject([{ state: 'active' }, { state: 'active' }]);
});

test('every profile is one that the form would have saved just so', async () => {
  for (const member of await Member.query(site.app.db)) {
    const { basicDetails: basic, personalDetails: personal } = member.details;
    if (!basic || !personal) continue;
    const schema = member.officeRunAt ? partialDetails : details;
    const sent = schema.validateSync(member.details, { stripUnknown: true });
    expect(mergeDetails({}, sent)).toEqual(member.details);
    checkBirthDate({ ...site.app, now: () => member.joinedAt }, member.details);
    expect(SUGGESTIONS.education).toContain(basic.education);
    expect(SUGGESTIONS.occupation).toContain(basic.occupation);

    const entry = await site.app.db('index_entries').where({ memberId: member.id }).first();
    expect(entry).toMatchObject(storedFacts(member));
  }
});

test('communities and places use the values that the forms offer', () => {
  for (const [{ religion, caste, motherTongue }] of COMMUNITIES) {
    expect(SUGGESTIONS.religion).toContain(religion);
    expect([...SUGGESTIONS.caste, null]).toContain(caste);
    expect(SUGGESTIONS.motherTongue).toContain(motherTongue);
  }
  for (const [{ areas, district, state }] of Object.values(REGIONS).flat()) {
    for (const [area, pin] of areas) {
      expect.soft(placesOfPin(pin), area).toContainEqual({ district, state });
    }
  }
});

test('the people are varied, and no one could take their contacts for real', () => {
  const people = members.flatMap(({ userDetails }) => userDetails?.personalDetails ?? []);
  const inDevanagari = people.filter(({ fullName }) => /\p{Script=Devanagari}/u.test(fullName));
  expect(inDevanagari.length).toBeGreaterThan(12);
  expect(inDevanagari.length).toBeLessThan(40);
  expect(new Set(people.map(({ gender }) => gender))).toEqual(new Set(['Male', 'Female', 'other']));
  expect(new Set(people.map(({ fullName }) => fullName)).size).toBeGreaterThan(people.length - 4);
  for (const { email } of members.filter((each) => each.email || !each.officeRun)) {
    expect(email).toMatch(/^[a-z]+\.[a-z]+\d*@example\.com$/);
  }
  for (const { mobileNumber } of members) expect(mobileNumber).toMatch(/^9000[01]00\d{3}$/);
});

test.each(['man', 'woman'] as const)('the %s has something in every list', async (login) => {
  const member = await signInMember(site, login);
  const other = members.find(
    ({ mobileNumber }) => mobileNumber === DEMO_LOGINS[login === 'man' ? 'woman' : 'man'],
  );
  expect(await member.must('/user/getProfile')).toMatchObject({ count: 10, hasMore: true });
  expect((await member.must('/user/favourites')).userData.length).toBeGreaterThan(3);
  expect((await member.must('/user/contactViewers')).viewers).toHaveLength(3);
  const { requests } = await member.must('/user/photoRequests');
  expect(requests.map(({ answer }) => answer)).toContain('waiting');

  const fullName = other?.userDetails?.personalDetails?.fullName;
  const { userData } = await member.must('/user/getProfile', { fullName });
  expect(userData).toMatchObject([{ id: other?.id, photoAccess: 'open', favourite: false }]);
});

test('the review queue has waits from minutes to over a week, and resubmissions', async () => {
  const pending = members.filter(({ state }) => state === 'pending');
  const hours = pending.map(
    ({ submittedAt }) => (site.app.now() - Date.parse(submittedAt ?? '')) / 3_600_000,
  );
  expect(pending).toHaveLength(35);
  expect(Math.min(...hours)).toBeLessThan(1);
  expect(Math.max(...hours)).toBeGreaterThan(7 * 24);
  expect(pending.some(({ photoDetails }) => photoDetails?.adharCardBack)).toBe(true);

  const cases = await Promise.all(
    pending.map(({ id }) => owner.must('/admin/user/get', { userId: id })),
  );
  const resubmitted = cases.filter(({ lastDecision }) => lastDecision?.status === 'REJECT');
  expect(resubmitted).toHaveLength(4);
  for (const { changes } of resubmitted) expect(changes?.fields).not.toEqual([]);
});

test('the office runs two dozen profiles at each level', () => {
  const atOffice = members.filter(({ officeRun }) => officeRun);
  const listed = atOffice.filter(({ state, listingGaps }) => state === 'active' && !listingGaps[0]);
  expect([atOffice.length, listed.length]).toEqual([48, 24]);
  const gaps = atOffice.flatMap(({ listingGaps }) => listingGaps);
  expect(gaps).toEqual(expect.arrayContaining(['consent', 'dateOfBirth', 'remark', 'membership']));
});

test('the other queues and lists have work in them', async () => {
  expect((await owner.must('/admin/review/backlog')).photos.waiting).toBe(5);
  const { reports } = await owner.must('/admin/reports', { pageSize: 200 });
  expect(new Set(reports.map(({ outcome }) => outcome?.action))).toEqual(
    new Set([undefined, 'dismiss', 'warn']),
  );
  expect(reports.map(({ category }) => category)).toContain('appeal');
  expect((await owner.must('/admin/decisions', { status: 'REJECT' })).total).toBeGreaterThan(5);
  expect((await owner.must('/admin/audit', { action: 'noteAdded' })).events).not.toEqual([]);
  const today = await owner.must('/admin/today/counts');
  for (const [list, count] of Object.entries(today)) expect(count, list).toBeGreaterThan(1);
  expect(members.some(({ paused }) => paused)).toBe(true);
  expect(members.some(({ photoVisibility }) => photoVisibility === 'onRequest')).toBe(true);
});

test('there is income today and in each of the last eight months, and no order is open', async () => {
  expect((await owner.must('/admin/user/getDashboard')).totalIncomeToday).toBeGreaterThan(0);
  const to = dayInIndia(site.app.now());
  const { days } = await owner.must('/admin/dashboard/trends', { from: addDays(to, -240), to });
  const months = new Set(days.filter(({ income }) => income > 0).map(({ day }) => day.slice(0, 7)));
  expect(months.size).toBeGreaterThanOrEqual(8);
  const states = await site.app.db('payments').distinct().pluck('state');
  expect(new Set(states)).toEqual(new Set(['COMPLETED', 'FAILED']));
});

test('every history starts with the sign-up, runs forward and ends by now', async () => {
  for (const { id, joinedAt, officeRun } of members) {
    const { events } = await owner.must('/admin/user/history', { userId: id });
    const times = events.map(({ at }) => Date.parse(at));
    expect(events.at(-1)).toMatchObject({
      action: officeRun ? 'walkInRegistered' : 'signedUp',
      at: joinedAt,
    });
    expect(times).toEqual(times.toSorted((a, b) => b - a));
    expect(times[0]).toBeLessThanOrEqual(site.app.now());
  }
});

test('the files on record are exactly those that profiles use', async () => {
  const used = (await Member.query(site.app.db)).flatMap((member) =>
    [...member.photos, ...member.shownPhotos, member.documentFront, member.documentBack].filter(
      Boolean,
    ),
  );
  expect(new Set(await site.app.db('files').pluck('publicId'))).toEqual(new Set(used));
});
