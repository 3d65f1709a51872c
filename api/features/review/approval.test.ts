import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { introduce, signedIn } from '#api/testing/acquaintances.ts';
import { listed } from '#api/testing/listed.ts';
import { member, newAccount, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { SET_UP_PICTURE } from '#api/testing/shared-decoder.ts';
import { test } from '#api/testing/site-per-test.ts';

const approve = (staff, { id }, more) =>
  staff.call('/admin/user/update', { userId: id, status: 'ACTIVE', ...more });
const reject = (staff, { id }, reason) =>
  staff.must('/admin/user/update', { userId: id, status: 'REJECT', reason });
const withdrawDocument = (person) =>
  person.must('/user/consents/withdraw', { purpose: 'identityCheck' });

test('a rejected profile with no document is neither sent again nor approved', async ({ site }) => {
  const [withdrawn, erased] = [await member(site, 'rejected'), await member(site, 'rejected')];
  await withdrawDocument(withdrawn);
  for (const days of [15, 15]) {
    site.passTime(days * DAY);
    await Promise.all([withdrawn, erased].map((person) => person.must('/user/info')));
  }
  await site.runJobs();
  const reviewer = await staffMember(site, 'reviewer');

  for (const person of [withdrawn, erased]) {
    const refusal = await person.call('/user/resubmit');
    expect([refusal.code, refusal.text]).toEqual([
      'PROFILE_INCOMPLETE',
      expect.stringContaining('identity document'),
    ]);
    const userDetails = sampleDetails({ occupation: 'Architect' });
    expect(await person.must('/user/updateUser', { userDetails })).toMatchObject({
      status: 'REJECT',
      missing: ['document'],
    });
    expect((await approve(reviewer, person)).code).toBe('DECISION_NOT_ALLOWED');

    const adharCard = await uploadSample(person, 'document', SET_UP_PICTURE);
    await person.must('/user/updateUser', { photoDetails: { adharCard } });
    expect((await approve(reviewer, person)).status).toBe(200);
  }
  const queuedEarlier = await listed(site, {}, { status: 'PENDING', verification: null });
  expect((await approve(reviewer, { id: queuedEarlier.publicId })).status).toBe(409);
});

test('a document passed before its erasure stands, unless it is then rejected', async ({
  site,
}) => {
  const [asha, reviewer] = [await member(site, 'active'), await staffMember(site, 'reviewer')];
  await withdrawDocument(asha);
  await reject(reviewer, asha, 'unsuitablePhoto');
  await asha.must('/user/resubmit');
  expect((await approve(reviewer, asha)).status).toBe(200);

  await reject(reviewer, asha, 'wrongDocument');
  expect((await asha.call('/user/resubmit')).code).toBe('PROFILE_INCOMPLETE');
  expect((await approve(reviewer, asha)).status).toBe(409);
});

test("a relative's profile is approved only with the candidate's agreement", async ({ site }) => {
  const family = await member(site, 'pending', { managedBy: 'parent' });
  const reviewer = await staffMember(site, 'reviewer');
  const her = { userId: family.id };
  const candidate = async () => (await reviewer.must('/admin/user/get', her)).candidate;
  expect((await approve(reviewer, family)).text).toContain('until the candidate has agreed');

  const { data } = await approve(reviewer, family, { candidateAgreed: 'phone' });
  expect(await candidate()).toBe('given');
  await reviewer.must('/admin/review/undo', data);
  expect(await candidate()).toBe('missing');

  const token = (await family.must('/user/consents/candidateLink')).url.split('=')[1];
  const own = await site.visitor.must('/candidate/answer', { token, agree: false, version: 1 });
  expect((await approve(reviewer, family, { candidateAgreed: 'phone' })).status).toBe(409);
  await site.visitor.must('/candidate/answer', { ...own, agree: true, version: 1 });
  expect((await approve(reviewer, family)).status).toBe(200);
});

test('those approved without it stay listed, and staff get the list to ask', async ({ site }) => {
  const [first, second] = [
    await listed(site, { managedBy: 'parent' }),
    await listed(site, { managedBy: 'sibling' }),
  ];
  await listed(site, { managedBy: 'self' });
  await listed(site, { managedBy: 'parent' }, { status: 'PENDING' });
  const [nikhil, owner] = [await signedIn(site, 'Male'), await staffMember(site, 'owner')];
  const toAsk = async (paging) => {
    const { members, total } = await owner.must('/admin/candidatesToAsk', paging);
    return [members.map(({ id }) => id), total];
  };
  expect((await nikhil.must('/user/getProfile')).count).toBe(3);
  expect(await toAsk({ page: 1, pageSize: 1 })).toEqual([[second.publicId], 2]);
  const answer = { userId: second.publicId, grant: true, note: 'She rang' };
  await owner.must('/admin/user/candidateAnswer', answer);
  expect(await toAsk()).toEqual([[first.publicId], 1]);
});

test('a held approval opens nothing, either way, while it can be undone', async ({ site }) => {
  const [asha, nikhil] = [await member(site, 'pending'), await signedIn(site, 'Male')];
  const reviewer = await staffMember(site, 'reviewer');
  async function whatOpens() {
    await site.runJobs();
    const answers = [
      await asha.call('/user/contact', nikhil.ref),
      await asha.call('/user/biodata/links/create', { label: 'Aunt' }),
      await nikhil.call('/user/contact', { userId: asha.id }),
      await nikhil.request(asha.photo),
      await asha.call('/user/interests/send', nikhil.ref),
    ];
    return answers.filter(({ status }) => status === 200).length;
  }

  const { data } = await approve(reviewer, asha, { hold: true });
  site.passTime(MINUTE - 1);
  expect(await whatOpens()).toBe(0);
  expect(await asha.must('/user/info')).toMatchObject({ status: 'PENDING', state: 'pending' });
  expect(await reviewer.must('/admin/review/undo', data)).toMatchObject({ contactsOpened: 0 });
  site.passTime(1);
  expect(await whatOpens()).toBe(0);

  await approve(reviewer, asha, { hold: true });
  site.passTime(MINUTE);
  expect(await whatOpens()).toBe(5);
  const letters = await site.mailTo(asha.email);
  expect(letters.filter(({ subject }) => subject.includes('approved'))).toHaveLength(1);
});

test('a hold covers earlier matches too, and its reviewer can end it', async ({ site }) => {
  const [asha, nikhil] = [await signedIn(site, 'Female'), await signedIn(site, 'Male')];
  const [reviewer, other] = [await staffMember(site, 'reviewer'), await staffMember(site, 'owner')];
  await introduce(asha, nikhil);
  await reject(reviewer, asha, 'detailsDoubtful');
  const { data } = await approve(reviewer, asha, { hold: true });
  expect((await nikhil.call('/user/contact', asha.ref)).status).toBe(404);

  expect((await other.call('/admin/review/confirm', data)).status).toBe(403);
  for (const _ of [1, 2]) await reviewer.must('/admin/review/confirm', data);
  expect((await nikhil.call('/user/contact', asha.ref)).status).toBe(200);
  expect((await reviewer.call('/admin/review/undo', data)).code).toBe('UNDO_TOO_LATE');
});

test("a program's approval works at once, and its undo says what was opened", async ({ site }) => {
  const [asha, nikhil] = [await member(site, 'pending'), await signedIn(site, 'Male')];
  const reviewer = await staffMember(site, 'reviewer');
  const { data } = await approve(reviewer, asha, { clientId: 'first' });
  expect((await approve(reviewer, asha, { clientId: 'first' })).data).toEqual(data);
  expect((await approve(reviewer, asha, { clientId: 'second' })).status).toBe(409);
  await asha.must('/user/contact', nikhil.ref);
  await nikhil.must('/user/contact', { userId: asha.id });
  expect(await reviewer.must('/admin/review/undo', data)).toMatchObject({ contactsOpened: 2 });
});

test('no count or list of the pending holds a refunded member', async ({ site }) => {
  const [refunded, waiting] = [await member(site, 'pending'), await member(site, 'pending')];
  const owner = await staffMember(site, 'owner');
  const [{ orderId }] = (await refunded.must('/user/payments')).payments;
  await owner.must('/admin/payments/refund', { orderId, reason: 'mistake' });

  expect(await owner.must('/admin/users', { status: 'PENDING' })).toMatchObject({
    total: 1,
    userData: [{ id: waiting.id }],
  });
  const today = { from: '2027-03-10', to: '2027-03-10' };
  expect((await owner.must('/admin/dashboard/trends', today)).backlog[0].count).toBe(1);
  const unpaid = await owner.must('/admin/users', { status: 'PENDING', paid: false });
  expect(unpaid.userData).toMatchObject([{ id: refunded.id }]);
});

test('a reviewer who is disabled or demoted holds no case', async ({ site }) => {
  const { publicId: userId } = await listed(site, {}, { status: 'PENDING' });
  const owner = await staffMember(site, 'owner');
  for (const change of [{ disabled: true }, { role: 'support' }]) {
    const reviewer = await staffMember(site, 'reviewer');
    expect((await reviewer.must('/admin/review/claim', { userId })).claim.mine).toBe(true);
    await owner.must('/admin/staff/update', { staffId: reviewer.id, ...change });
    const next = await owner.must('/admin/review/next', { queue: 'profiles' });
    expect(next.case).toMatchObject({ member: { id: userId }, claim: { mine: true } });
    await owner.must('/admin/review/release', { userId });
  }
});

test('a refusal speaks to whoever reads it', async ({ site }) => {
  const taken = { ...newAccount(), mobileNumber: (await listed(site)).mobileNumber };
  const toStaff = await (await staffMember(site, 'support')).call('/admin/user/create', taken);
  expect(toStaff.fields.mobileNumber).toContain('Another member');
  expect(toStaff.text).not.toContain('log in');
  expect((await site.visitor.call('/user/create', taken)).text).toContain('try to log in');
});
