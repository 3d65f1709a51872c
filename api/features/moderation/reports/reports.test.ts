import { expect } from 'vitest';
import { introduce, signedIn } from '#api/testing/acquaintances.ts';
import { man, member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const openReports = async (staff) => (await staff.must('/admin/reports', { open: true })).reports;
const resolve = (staff, { id }, action, note) =>
  staff.call('/admin/reports/resolve', { reportId: id, action, note });

async function reported(site, ...categories) {
  const [asha, nikhil] = [await member(site, 'pending'), await man(site, 'active')];
  for (const category of categories) {
    await asha.must('/report/create', {
      reportedUserId: nikhil.id,
      reportingUserId: '1',
      description: 'Not right',
      category,
    });
  }
  return { asha, nikhil, reviewer: await staffMember(site, 'reviewer') };
}

test('reports queue by deadline, under the name of whoever really sent them', async ({ site }) => {
  const { asha, nikhil, reviewer } = await reported(
    site,
    undefined,
    'impersonation',
    'asksForMoney',
  );
  const about = { member: { id: nikhil.id }, reporter: { id: asha.id } };
  expect(await openReports(reviewer)).toMatchObject([
    { ...about, category: 'impersonation', dueAt: '2027-03-10T08:30:00.000Z' },
    { ...about, category: 'asksForMoney', dueAt: '2027-03-11T18:30:00.000Z' },
    { ...about, category: 'other', dueAt: '2027-03-17T06:30:00.000Z' },
  ]);
  expect((await reviewer.must('/admin/user/get', { userId: nikhil.id })).openReports).toBe(3);
});

test('a warning needs words, reaches him without her name, and closes the report once', async ({
  site,
}) => {
  const { asha, nikhil, reviewer } = await reported(site, 'harassment');
  const [report] = await openReports(reviewer);
  expect((await resolve(reviewer, report, 'warn')).fields).toHaveProperty('note');
  expect((await resolve(reviewer, report, 'reinstate')).fields).toHaveProperty('action');

  const answers = await Promise.all(
    [1, 2].map(() => resolve(reviewer, report, 'warn', 'Do not ring at night')),
  );
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  const warnings = (await site.mailTo(nikhil.email)).filter(({ text }) =>
    text.includes('Do not ring at night'),
  );
  expect(warnings).toMatchObject([{ text: expect.not.stringContaining('Asha') }]);
  expect(
    (await site.mailTo(asha.email)).some(({ subject }) => subject.includes('your report')),
  ).toBe(true);
  expect(
    (await reviewer.must('/admin/reports', { userId: nikhil.id, open: false })).reports,
  ).toMatchObject([{ outcome: { action: 'warn', by: 'Test reviewer' } }]);
});

test('a suspended member reads the reason and appeals, and the appeal comes back to the queue', async ({
  site,
}) => {
  const { nikhil, reviewer } = await reported(site, 'asksForMoney');
  await resolve(reviewer, (await openReports(reviewer))[0], 'suspend', 'Asked for money');
  expect(await nikhil.must('/user/info')).toMatchObject({
    state: 'suspended',
    status: 'ACTIVE',
    suspension: { reason: 'Asked for money' },
  });
  expect(await nikhil.must('/user/appealStatus')).toEqual({ appeal: null });

  const appeal = () => nikhil.call('/user/appeal', { description: 'It was not me' });
  expect([(await appeal()).status, (await appeal()).code]).toEqual([200, 'APPEAL_ALREADY_OPEN']);
  const [first] = await openReports(reviewer);
  expect(first).toMatchObject({ category: 'appeal', reporter: null });
  await resolve(reviewer, first, 'dismiss', 'We have the messages');
  expect((await nikhil.must('/user/appealStatus')).appeal).toMatchObject({
    open: false,
    answer: 'We have the messages',
  });

  await appeal();
  await resolve(reviewer, (await openReports(reviewer))[0], 'reinstate');
  expect(await nikhil.must('/user/info')).toMatchObject({ state: 'active', suspension: null });
  expect(await openReports(reviewer)).toEqual([]);
});

test('support learns nothing of a report or its outcome from any call about the member', async ({
  site,
}) => {
  const [her, him] = [await signedIn(site, 'Female'), await signedIn(site, 'Male')];
  const [reviewer, support] = [
    await staffMember(site, 'reviewer'),
    await staffMember(site, 'support'),
  ];
  await introduce(him, her, 'Namaskar');
  for (const category of ['obscenePhoto', 'harassment', 'other']) {
    const report = { category, description: 'Not right', withConversation: true };
    await her.must('/report/create', { reportedUserId: him.id, ...report });
  }
  const [first, second] = await openReports(reviewer);
  await reviewer.must('/admin/reports/conversation', { reportId: first.id });
  await resolve(reviewer, first, 'warn', 'Take it down');
  await resolve(reviewer, second, 'dismiss', 'No proof');
  await support.must('/admin/user/addNote', { ...him.ref, note: 'He rang' });

  const actionsFor = async (staff) =>
    (await staff.must('/admin/user/history', him.ref)).events.map(({ action }) => action);
  expect(await actionsFor(reviewer)).toEqual(
    expect.arrayContaining(['reported', 'warned', 'conversationViewed', 'photosHidden']),
  );
  expect(await actionsFor(support)).toEqual(['noteAdded']);
  expect((await reviewer.must('/admin/user/get', him.ref)).openReports).toBe(1);
  expect((await support.must('/admin/user/get', him.ref)).openReports).toBe(0);
  for (const path of ['/admin/user/get', '/admin/users', '/admin/decisions']) {
    expect(JSON.stringify(await support.must(path, him.ref))).not.toMatch(
      /Not right|Take it down|No proof|obscenePhoto|harassment/,
    );
  }
});

test("an approved member's urgent report hides the photos until staff look, but only once", async ({
  site,
}) => {
  const { nikhil, reviewer } = await reported(site, 'obscenePhoto');
  const [asha, meera] = [await member(site, 'active'), await member(site, 'active')];
  const report = (by, category) =>
    by.must('/report/create', { reportedUserId: nikhil.id, description: 'Look', category });
  const shown = async () => (await asha.request(nikhil.photo)).status === 200;
  const toldOf = async (words) =>
    (await site.mailTo(nikhil.email)).filter(({ subject }) => subject.includes(words)).length;
  await report(asha, 'harassment');
  expect(await shown()).toBe(true);

  await Promise.all([report(asha, 'impersonation'), report(meera, 'obscenePhoto')]);
  expect([await shown(), await toldOf('hidden for now')]).toEqual([false, 1]);
  expect((await reviewer.request(nikhil.photo)).status).toBe(200);

  const [first, second] = (await openReports(reviewer)).filter(({ hidPhotos }) => hidPhotos);
  await resolve(reviewer, first, 'dismiss');
  expect(await shown()).toBe(false);
  await resolve(reviewer, second, 'dismiss');
  expect([await shown(), await toldOf('no longer hidden')]).toEqual([true, 1]);

  await report(asha, 'obscenePhoto');
  expect(await shown()).toBe(true);
});
