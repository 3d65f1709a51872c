import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { man, member, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';

const caseOf = (staff, { id }) => staff.must('/admin/user/get', { userId: id });
const decide = (staff, { id }, status, more) =>
  staff.call('/admin/user/update', { userId: id, status, ...more });
const outcomesMailed = async (site, { email }) =>
  (await site.mailTo(email)).filter(({ text }) => /\/status|Never send money/.test(text));

test('staff may make exactly the four moves, on a complete and paid profile', async ({ site }) => {
  const reviewer = await staffMember(site, 'reviewer');
  const allowed = [];
  for (const state of ['unpaid', 'incomplete', 'pending', 'active', 'rejected']) {
    for (const status of ['ACTIVE', 'REJECT', 'PENDING']) {
      const { mobileNumber } = await member(site, state);
      const answer = await reviewer.call('/admin/user/update', { mobileNumber, status });
      expect([200, 400, 409]).toContain(answer.status);
      if (answer.status === 200) allowed.push(`${state} ${status}`);
    }
  }
  expect(allowed).toEqual(['pending ACTIVE', 'pending REJECT', 'active REJECT', 'rejected ACTIVE']);
  const lapsed = await member(site, 'lapsed');
  await decide(reviewer, lapsed, 'REJECT');
  expect((await decide(reviewer, lapsed, 'ACTIVE')).code).toBe('DECISION_NOT_ALLOWED');
});

test('the wait for the first approval is added to the year, once', async ({ site }) => {
  const asha = await member(site, 'pending');
  for (const status of ['ACTIVE', 'REJECT', 'ACTIVE']) {
    site.passTime(3 * DAY);
    await decide(await staffMember(site, 'reviewer'), asha, status);
    expect((await asha.must('/user/info')).paidUntil).toBe('2028-03-13T06:30:00.000Z');
  }
});

test('a decision on a version that the member has since changed is refused', async ({ site }) => {
  const [asha, reviewer] = [await member(site, 'pending'), await staffMember(site, 'reviewer')];
  for (const change of [
    { userDetails: sampleDetails({ firstName: 'Usha' }) },
    { photoDetails: { profilePhoto: await uploadSample(asha, 'profilePhoto') } },
    { photoDetails: { adharCardBack: await uploadSample(asha, 'document') } },
  ]) {
    const { version } = (await caseOf(reviewer, asha)).member;
    await asha.must('/user/updateUser', change);
    expect((await decide(reviewer, asha, 'ACTIVE', { version })).code).toBe('STALE_VERSION');
  }
  const { version } = (await caseOf(reviewer, asha)).member;
  await asha.must('/user/settings', { language: 'hi' });
  expect((await decide(reviewer, asha, 'ACTIVE', { version })).status).toBe(200);
});

test('of reviewers who race, exactly one decides', async ({ site }) => {
  const asha = await member(site, 'pending');
  const [first, second] = [await staffMember(site, 'reviewer'), await staffMember(site, 'owner')];
  const { version } = (await caseOf(first, asha)).member;
  const answers = await Promise.all(
    [1, 2, 3].flatMap(() => [
      decide(first, asha, 'ACTIVE', { version }),
      decide(second, asha, 'REJECT', { version }),
    ]),
  );
  expect(answers.filter(({ code }) => code === 'STALE_VERSION')).toHaveLength(5);
  expect((await first.must('/admin/decisions')).total).toBe(1);
  site.passTime(MINUTE);
  expect(await outcomesMailed(site, asha)).toHaveLength(1);
});

test("a rejection's e-mail waits a minute, in her language, with the note as plain text", async ({
  site,
}) => {
  const [asha, reviewer] = [await member(site, 'pending'), await staffMember(site, 'reviewer')];
  await asha.must('/user/settings', { language: 'mr' });
  const note = '<b>{{url}}</b> $t(api-mail:greeting) $& {{remedy}}';
  await decide(reviewer, asha, 'REJECT', { reason: 'nameDiffers', note });
  expect((await asha.must('/user/info')).rejection).toEqual({ reason: 'nameDiffers', note });
  site.passTime(MINUTE - 1);
  expect(await outcomesMailed(site, asha)).toEqual([]);
  site.passTime(1);
  const [{ text }] = await outcomesMailed(site, asha);
  expect(text).toContain(
    `नाव ओळखपत्राशी जुळत नाही\n${note}\n\nओळखपत्रावर आहे तसेच नाव लिहा.\n\n${site.url}/status`,
  );
});

test('a reason that is not on the list is kept as the note', async ({ site }) => {
  const [asha, reviewer] = [await member(site, 'pending'), await staffMember(site, 'reviewer')];
  await decide(reviewer, asha, 'REJECT', { reason: 'The card is folded' });
  expect((await asha.must('/user/info')).rejection).toEqual({
    reason: 'other',
    note: 'The card is folded',
  });
});

test('an undone decision leaves the member as before, and sends nothing', async ({ site }) => {
  const [asha, nikhil] = [await member(site, 'pending'), await man(site, 'active')];
  site.passTime(DAY);
  const [reviewer, other] = [
    await staffMember(site, 'reviewer'),
    await staffMember(site, 'reviewer'),
  ];
  const before = (await caseOf(reviewer, asha)).member;

  for (const status of ['ACTIVE', 'REJECT']) {
    const { data } = await decide(reviewer, asha, status);
    site.passTime(MINUTE - 1);
    expect((await other.call('/admin/review/undo', data)).status).toBe(403);
    const undone = await reviewer.must('/admin/review/undo', data);
    expect(undone).toMatchObject({ claim: { mine: true }, lastDecision: null });
    expect(undone.member).toEqual({ ...before, version: undone.member.version });
    expect((await reviewer.call('/admin/review/undo', data)).status).toBe(404);
  }
  site.passTime(MINUTE);
  expect(await outcomesMailed(site, asha)).toEqual([]);
  expect((await nikhil.must('/user/getProfile')).count).toBe(0);
  const { events } = await reviewer.must('/admin/user/history', { userId: asha.id });
  expect(events.slice(0, 4).map(({ action }) => action)).toEqual([
    'decisionUndone',
    'rejected',
    'decisionUndone',
    'approved',
  ]);
});

test('a decision cannot be undone after its minute, or over a later change', async ({ site }) => {
  const [asha, reviewer] = [await member(site, 'pending'), await staffMember(site, 'reviewer')];
  const rejected = await decide(reviewer, asha, 'REJECT');
  await asha.must('/user/resubmit');
  expect((await reviewer.call('/admin/review/undo', rejected.data)).code).toBe('STALE_VERSION');
  const approved = await decide(reviewer, asha, 'ACTIVE');
  site.passTime(MINUTE);
  expect((await reviewer.call('/admin/review/undo', approved.data)).code).toBe('UNDO_TOO_LATE');
});

test('a resubmission shows what changed and why it was rejected', async ({ site }) => {
  const [asha, reviewer] = [await member(site, 'rejected'), await staffMember(site, 'reviewer')];
  await asha.must('/user/updateUser', {
    userDetails: sampleDetails({ lastName: 'Patel' }),
    photoDetails: { adharCard: await uploadSample(asha, 'document') },
  });
  expect(await caseOf(reviewer, asha)).toMatchObject({
    lastDecision: { status: 'REJECT', reason: 'unreadable', by: 'Test reviewer' },
    changes: {
      fields: ['personalDetails.lastName'],
      before: { personalDetails: { lastName: 'Patil' } },
      document: true,
      photos: false,
    },
  });
});
