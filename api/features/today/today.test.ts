import { expect } from 'vitest';
import { DAY, dayInIndia, HOUR } from '#shared/domain/calendar.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { insertMembers, listed } from '#api/testing/listed.ts';
import { officeProfile } from '#api/testing/office-profiles.ts';
import { member, PASSWORD, pay, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const dayIn = (site, days) => dayInIndia(site.app.now() + days * DAY);
const rows = async (staff, list) => (await staff.must('/admin/today', { list })).rows;
const ids = async (staff, list) => (await rows(staff, list)).map((row) => row.member.id);
const log = (staff, userId, call) => staff.must('/admin/user/logCall', { userId, ...call });
const change = (site, publicId, fields) =>
  withMember(site.app, { publicId }, (tx, row) => changeMember(tx, row, fields));

/** Their sign-in has lapsed by then. */
async function daysLater(site, days, { mobileNumber }) {
  site.passTime(days * DAY);
  const { token } = await site.visitor.must('/admin/login', { mobileNumber, password: PASSWORD });
  return site.as(token);
}

test('a call comes back on its date, for a colleague, and for everyone once they have left', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner', 'Sunita');
  const clerk = await staffMember(site, 'support', 'Ravi');
  const { publicId: userId, mobileNumber } = await listed(site);
  const call = { outcome: 'spoke', note: 'Will bring <b>photos</b>', staffId: clerk.id };
  for (const nextOn of [undefined, dayIn(site, -1), dayIn(site, 400)]) {
    const { fields } = await owner.call('/admin/user/logCall', { userId, ...call, nextOn });
    expect(fields).toHaveProperty('nextOn');
  }
  const nextOn = dayIn(site, 2);
  await log(owner, userId, { ...call, nextOn });
  expect(await rows(owner, 'everyone')).toEqual([]);
  expect(await clerk.must('/admin/user/calls', { userId })).toMatchObject({
    followUps: [{ reason: 'call', dueOn: nextOn, staff: { name: 'Ravi' } }],
    calls: [{ actor: { name: 'Sunita' }, detail: { reason: 'spoke', to: nextOn } }],
  });
  expect((await clerk.must('/admin/user/history', { userId })).events[0].action).toBe('called');

  const later = await daysLater(site, 2, owner);
  expect(await later.must('/admin/today/counts')).toMatchObject({ mine: 0, everyone: 1 });
  await later.must('/admin/staff/update', { staffId: clerk.id, disabled: true });
  const [row] = await rows(later, 'mine');
  expect(row).toMatchObject({ note: call.note, staff: null });
  expect(row.phones[0]).toBe(mobileNumber);
  const toLeaver = await later.call('/admin/user/logCall', { userId, ...call, nextOn });
  expect(toLeaver.fields).toHaveProperty('staffId');
  expect((await later.must('/admin/colleagues')).colleagues).toEqual([
    { id: owner.id, name: 'Sunita' },
  ]);

  await log(later, userId, { outcome: 'spoke' });
  expect((await later.must('/admin/user/calls', { userId })).followUps).toEqual([]);
});

test('staff answer an interest for the family, whose numbers stay with the office', async ({
  site,
}) => {
  const clerk = await staffMember(site, 'support', 'Ravi');
  const family = await officeProfile(site, { level: 'listed' });
  const her = { userId: family.id };
  const [amit, rohan] = [await signedIn(site, 'Male'), await signedIn(site, 'Male')];
  await amit.must('/user/interests/send', { ...her, note: 'नमस्कार' });
  site.passTime(1000);
  await rohan.must('/user/interests/send', her);
  expect(await rows(clerk, 'interests')).toMatchObject([
    { phones: [family.mobileNumber], about: { id: amit.id }, message: 'नमस्कार' },
    { about: { id: rohan.id }, message: null },
  ]);

  const about = ({ id }) => ({ ...her, topic: 'interest', aboutId: id });
  const undated = await clerk.call('/admin/user/logCall', { ...about(amit), outcome: 'spoke' });
  expect(undated.fields).toHaveProperty('nextOn');
  await log(clerk, family.id, { ...about(amit), outcome: 'noAnswer', nextOn: dayIn(site, 1) });
  expect(await rows(clerk, 'interests')).toEqual([]);

  await log(clerk, family.id, { ...about(amit), outcome: 'accepted' });
  await log(clerk, family.id, { ...about(rohan), outcome: 'declined' });
  const again = await clerk.call('/admin/user/logCall', { ...about(rohan), outcome: 'accepted' });
  expect(again.code).toBe('INTEREST_NOT_WAITING');
  expect((await rohan.must('/user/interests/with', her)).interest).toBe('declined');
  expect((await amit.must('/user/interests/with', her)).interest).toBe('accepted');
  expect(JSON.stringify(await amit.must('/user/notifications'))).toContain('interestAccepted');
  expect(JSON.stringify(await amit.must('/user/contact', her))).not.toContain(family.mobileNumber);

  const { followUps, calls } = await clerk.must('/admin/user/calls', her);
  expect(followUps).toEqual([]);
  expect(calls.map(({ actor, detail }) => `${actor.name} ${detail.reason}`)).toEqual([
    'Ravi declined',
    'Ravi accepted',
    'Ravi noAnswer',
  ]);
  expect(await rows(clerk, 'mine')).toMatchObject([
    { member: { id: amit.id }, reason: 'accepted', about: { id: family.id } },
  ]);

  const asha = await signedIn(site, 'Female');
  await amit.must('/user/interests/send', asha.ref);
  const forHer = { ...about(amit), ...asha.ref, outcome: 'accepted' };
  expect((await clerk.call('/admin/user/logCall', forHer)).code).toBe('NOT_OFFICE_RUN');
  expect(await rows(clerk, 'interests')).toEqual([]);
});

test('an interest leaves the list when its cause is gone, and returns after a pause', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  const family = await officeProfile(site, { level: 'listed' });
  const her = { userId: family.id };
  const endings = [
    (he) => he.must('/user/interests/withdraw', her),
    (he) => he.must('/user/blocks/add', her),
    (he) => owner.must('/admin/user/delete', { ...he.ref, reason: 'He asked' }),
    (he) => change(site, he.id, { pausedAt: site.app.now() }),
  ];
  let he;
  for (const end of endings) {
    he = await signedIn(site, 'Male');
    await he.must('/user/interests/send', her);
    expect(await ids(owner, 'interests')).toEqual([family.id]);
    await end(he);
    expect(await ids(owner, 'interests')).toEqual([]);
    const answer = { ...her, topic: 'interest', aboutId: he.id, outcome: 'accepted' };
    expect((await owner.call('/admin/user/logCall', answer)).code).toBe('INTEREST_NOT_WAITING');
  }

  await site.runJobs();
  expect(await site.app.db('follow_ups').pluck('aboutId')).toEqual([he.row.id]);
  await change(site, he.id, { pausedAt: null });
  expect(await ids(owner, 'interests')).toEqual([family.id]);
  await change(site, family.id, { officeRunAt: null });
  expect(await ids(owner, 'interests')).toEqual([]);
});

test('renewals list those who may pay, office-run first, until they are rung or pay', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  const now = site.app.now();
  const ending = async (days, fields) =>
    (await listed(site, {}, { paidUntil: now + days * DAY, ...fields })).publicId;
  const [lapsed, soon] = [await ending(-3), await ending(5)];
  const family = await ending(20, { officeRunAt: now });
  await ending(31);
  await ending(-31);
  await ending(5, { marriedAt: now });
  await ending(5, { suspendedAt: now });
  await ending(5, { officeRunAt: now, remark: 'लग्न ठरले' });
  await ending(20, {
    plan: { id: 'short', name: { en: 'A month' }, genders: ['Female', 'Male'], months: 1 },
  });
  const refunded = await member(site, 'incomplete');
  const [{ orderId }] = (await refunded.must('/user/payments')).payments;
  await owner.must('/admin/payments/refund', { orderId, reason: 'mistake', note: 'Asked' });
  await site.runJobs();
  expect((await refunded.must('/user/info')).nextStep).toBe('payment');
  expect(await ids(owner, 'renewals')).toEqual([family, lapsed, soon]);

  const again = { topic: 'renewal', outcome: 'spoke', nextOn: dayIn(site, 1) };
  await log(owner, family, again);
  await log(owner, soon, again);
  await log(owner, lapsed, { topic: 'renewal', outcome: 'spoke', note: 'Not renewing' });
  expect(await owner.must('/admin/today/counts')).toMatchObject({ renewals: 0, everyone: 0 });
  await owner.must('/admin/payments/record', { userId: soon, method: 'cash' });

  const later = await daysLater(site, 1, owner);
  expect(await rows(later, 'mine')).toMatchObject([{ member: { id: family }, reason: 'renewal' }]);
  expect(await ids(later, 'renewals')).not.toContain(lapsed);
  await later.must('/admin/payments/record', { userId: family, method: 'cash' });
  expect(await rows(later, 'mine')).toEqual([]);
});

test('a member is stuck after two days, and again at the next step', async ({ site }) => {
  const clerk = await staffMember(site, 'support');
  const [unpaid, paid] = [await member(site, 'unpaid'), await member(site, 'incomplete')];
  await officeProfile(site);
  await listed(site);
  expect(await rows(clerk, 'stuck')).toEqual([]);

  const later = await daysLater(site, 2 + HOUR / DAY, clerk);
  expect(await rows(later, 'stuck')).toMatchObject([
    { member: { id: paid.id }, step: 'details' },
    { member: { id: unpaid.id }, step: 'payment' },
  ]);
  await log(later, unpaid.id, { topic: 'stuck', outcome: 'noAnswer', nextOn: dayIn(site, 0) });
  expect(await ids(later, 'stuck')).toEqual([paid.id]);
  expect(await ids(later, 'mine')).toEqual([unpaid.id]);
  await pay(unpaid);
  expect(await ids(later, 'mine')).toEqual([]);
  expect(await later.must('/admin/today/counts')).toMatchObject({ stuck: 2, withoutConsent: 1 });

  const reviewer = await staffMember(site, 'reviewer');
  expect(await reviewer.must('/admin/today/counts')).toMatchObject({ renewals: null, stuck: null });
  expect((await reviewer.call('/admin/today', { list: 'stuck' })).status).toBe(403);
});

test('a selection is given to a colleague once, and pages without a repeat', async ({ site }) => {
  const clerk = await staffMember(site, 'support');
  const members = await insertMembers(site, Array(501).fill({}));
  const staffId = clerk.id;
  const tooMany = await clerk.call('/admin/users/assign', { staffId, filters: {} });
  expect(tooMany.fields.filters).toContain('500');

  const userIds = members.slice(0, 12).map(({ publicId }) => publicId);
  await clerk.must('/admin/users/assign', { staffId, userIds, note: 'Invite to the meet' });
  expect(await clerk.must('/admin/users/assign', { staffId, userIds })).toEqual({ assigned: 12 });
  const second = await clerk.must('/admin/today', { list: 'mine', page: 1 });
  expect(second).toMatchObject({ total: 12, rows: [{}, { note: 'Invite to the meet' }] });
  expect([...(await ids(clerk, 'mine')), ...second.rows.map((row) => row.member.id)]).toEqual(
    userIds,
  );
});
