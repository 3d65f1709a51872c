import { expect, onTestFinished } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startTestSite } from '#api/testing/test-site.ts';

const typed = {
  topic: 'other',
  name: 'Visit prizes.example',
  email: 'stranger@example.org',
  description: 'You have won a lottery',
};

test('a complaint is acknowledged, queued by its deadline, answered once and later erased', async () => {
  const site = await startTestSite({ DEADLINE_ORDER_HOURS: '5' });
  onTestFinished(() => site.close());
  const reviewer = await staffMember(site, 'reviewer');
  const inMarathi = site.as(undefined, { 'Accept-Language': 'mr' });
  const { reference } = await inMarathi.must('/complaint/create', typed);
  const order = { ...typed, topic: 'officialOrder', email: 'court@example.org' };
  await site.visitor.must('/complaint/create', order);

  const [acknowledgement] = await site.mailTo(typed.email);
  expect(acknowledgement.subject).toContain(`तक्रार ${reference}`);
  expect(JSON.stringify(acknowledgement)).not.toMatch(/prizes|lottery/);
  const { complaints } = await reviewer.must('/admin/complaints', { open: true });
  expect(complaints).toMatchObject([
    { topic: 'officialOrder', dueAt: '2027-03-10T11:30:00.000Z' },
    { ...typed, reference, dueAt: '2027-03-17T06:30:00.000Z', by: null, about: null },
  ]);

  const answer = { complaintId: complaints[1].id, answer: 'We have {{site}} $t(greeting) looked' };
  const closings = await Promise.all(
    [1, 2].map(() => reviewer.call('/admin/complaints/close', answer)),
  );
  expect(closings.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  expect(await site.mailTo(typed.email)).toMatchObject([
    { text: expect.stringContaining(answer.answer) },
    {},
  ]);
  const asHeard = reference.toLowerCase().replace('-', ' ');
  expect(
    (await reviewer.must('/admin/complaints', { open: true, reference: asHeard })).complaints,
  ).toMatchObject([{ outcome: { answer: answer.answer, by: 'Test reviewer' } }]);

  site.passTime(365 * DAY);
  await site.runJobs();
  expect(await site.app.db('complaints').pluck('email')).toEqual([order.email]);
});

test('the form neither floods an inbox nor tells who is a member', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const complain = (changes) => site.visitor.call('/complaint/create', { ...typed, ...changes });
  const shapeOf = ({ status, data }) => [status, data.dueAt, Object.keys(data)];
  expect(shapeOf(await complain({ email: asha.email, profileNumber: 'SB100001' }))).toEqual(
    shapeOf(await complain({ profileNumber: 'SB99999999' })),
  );

  for (let sent = 2; sent < 20; sent++) expect((await complain()).status).toBe(200);
  expect((await complain()).code).toBe('RATE_LIMITED');
  expect(await site.mailTo(typed.email)).toHaveLength(3);
  site.passTime(HOUR);
  const disguised = 's.tranger+1@example.org';
  expect((await complain({ email: disguised })).status).toBe(200);
  expect(await site.mailTo(disguised)).toEqual([]);
});
