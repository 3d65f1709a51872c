import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { MOST_CANDIDATES } from '#shared/domain/family.ts';
import { codeFor, signedInByCode } from '#api/testing/by-code.ts';
import { answer, takeOver } from '#api/testing/office-codes.ts';
import { officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import {
  man,
  member,
  newAccount,
  sibling,
  staffMember,
  uploadSample,
} from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { SET_UP_PICTURE } from '#api/testing/shared-decoder.ts';
import { test } from '#api/testing/site-per-test.ts';

const recordOf = async (staff, { id }) =>
  (await staff.must('/admin/user/get', { userId: id })).member;

async function edit(staff, profile, change) {
  const { version } = await recordOf(staff, profile);
  await staff.must('/admin/user/edit', { userId: profile.id, version, ...change });
}

async function codeAnswer(site, mobileNumber) {
  const otp = await codeFor(site, mobileNumber);
  return (await site.visitor.call('/user/loginWithCode', { mobileNumber, otp })).code;
}

async function withOneTimeCode(site, clerk, { id: userId }) {
  const { code } = await clerk.must('/admin/user/signInCode', { userId });
  const choice = { code, password: 'a-New-password-9' };
  return site.as((await site.visitor.must('/invitation/signIn', choice)).token);
}

const waits = async (holder) => (await holder.must('/user/confirmation')).waiting !== null;

test('shutting a holder out puts back every profile on the sign-in', async ({ site }) => {
  const [owner, clerk] = [await officeOwner(site), await staffMember(site, 'support')];
  const asha = await member(site, 'active');
  const sister = await sibling(site, asha, 'unpaid');
  const pest = await man(site, 'active');
  await asha.must('/user/blocks/add', { userId: pest.id });
  const viewer = await man(site, 'active');
  const badge = async () => (await viewer.must('/user/profile', { userId: asha.id })).checks;
  const { status, userDetails, photoDetails } = await recordOf(owner, asha);
  const checks = await badge();
  const settings = () =>
    site.app.db('members').where({ publicId: asha.id }).first('contactVisibility', 'newsChannel');
  const chosen = await settings();

  const intruder = await withOneTimeCode(site, clerk, sister);
  await intruder.must('/user/candidates/switch', { userId: asha.id });
  for (const [path, input] of [
    ['/user/blocks/remove', { userId: pest.id }],
    ['/user/biodata/links/create', {}],
    ['/user/biodata/save', (await intruder.must('/user/biodata')).choices],
    ['/user/consents/candidateLink', {}],
    ['/user/consents/withdraw', { purpose: 'identityCheck' }],
    ['/user/married', {}],
  ]) {
    expect((await intruder.call(path, input)).code, path).toBe('AWAITS_CONFIRMATION');
  }
  await intruder.must('/user/settings', {
    contactVisibility: 'acceptedInterests',
    newsChannel: 'email',
  });
  await intruder.must('/user/updateUser', {
    userDetails: { personalDetails: { ...sampleDetails().personalDetails, firstName: 'Other' } },
    photoDetails: { adharCard: await uploadSample(intruder, 'document') },
  });
  await intruder.must('/user/removePhoto', { url: asha.photo });

  await owner.must('/admin/user/delete', { userId: sister.id, reason: 'A repeat' });
  expect(await waits(intruder)).toBe(true);
  site.passTime(3 * DAY);
  await site.runJobs();
  const second = await staffMember(site, 'reviewer');
  await answer(second, asha, 'notFamily');
  expect(await recordOf(second, asha)).toMatchObject({ status, userDetails, photoDetails });
  expect(await badge()).toEqual(checks);
  expect(await settings()).toEqual(chosen);
  for (const url of [asha.photo, asha.document])
    expect((await second.request(url)).status).toBe(200);
}, 120_000);

test('one answer settles a one-time code for the whole family', async ({ site }) => {
  const owner = await officeOwner(site);
  const asha = await member(site, 'unpaid');
  await sibling(site, asha, 'unpaid');
  const holder = await withOneTimeCode(site, owner, asha);
  await answer(owner, asha, 'family');
  expect(await waits(holder)).toBe(false);
});

test("a clerk's number stays in doubt after a shut-out, and after an owner's correction", async ({
  site,
}) => {
  const [owner, clerk] = [await officeOwner(site), await staffMember(site, 'support')];
  const [planted, replanted] = [newAccount().mobileNumber, newAccount().mobileNumber];
  const first = await officeProfile(site);
  await edit(clerk, first, { userDetails: { familyDetails: { fatherMobileNumber: planted } } });
  await takeOver(site, clerk, first);
  await answer(owner, first, 'notFamily');
  await edit(clerk, first, { phones: [...first.phones, planted] });
  expect(await waits(await signedInByCode(site, planted))).toBe(true);

  const second = await officeProfile(site);
  await edit(clerk, second, { phones: [replanted] });
  const correction = { mobileNumber: second.mobileNumber, reason: 'Not their number' };
  await owner.must('/admin/user/changeMobile', { userId: second.id, ...correction });
  await edit(clerk, second, { phones: [...second.phones, replanted] });
  expect(await waits(await signedInByCode(site, replanted))).toBe(true);
});

test("a staff member's or an agent's phone is no family's own proof", async ({ site }) => {
  const clerk = await staffMember(site, 'reviewer');
  await officeProfile(site, { mobileNumber: clerk.mobileNumber });
  await signedInByCode(site, clerk.mobileNumber);
  expect((await clerk.must('/admin/confirmations')).confirmations).toMatchObject([
    { mayAnswer: false },
  ]);

  const { mobileNumber } = newAccount();
  for (let count = 0; count <= MOST_CANDIDATES; count++)
    await officeProfile(site, { mobileNumber });
  expect(await codeAnswer(site, mobileNumber)).toBe('NO_ACCOUNT');
});

test('a holder who waits cannot open a document that staff add meanwhile', async ({ site }) => {
  const [owner, clerk] = [await officeOwner(site), await staffMember(site, 'support')];
  const { id: userId } = await officeProfile(site);
  const holder = await takeOver(site, clerk, { id: userId });
  site.passTime(1000);
  const { data } = await owner.upload('document', SET_UP_PICTURE, { userId }, '/admin/upload');
  expect((await holder.request(data.url)).status).toBe(409);
}, 60_000);

test('a number that the holder only typed takes no codes once they are confirmed', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const profile = await officeProfile(site, { mobileNumber: '020 2445 0001' });
  const { mobileNumber } = newAccount();
  await takeOver(site, owner, profile, { mobileNumber });
  expect(await codeAnswer(site, mobileNumber)).toBe('NO_ACCOUNT');
  await answer(owner, profile, 'family');
  expect(await codeAnswer(site, mobileNumber)).toBe('NUMBER_NOT_CONFIRMED');
});

test('a family whose number a clerk corrected can sign in again, before and after the call', async ({
  site,
}) => {
  const [owner, clerk] = [await officeOwner(site), await staffMember(site, 'support')];
  const profile = await officeProfile(site);
  const { mobileNumber } = newAccount();
  await edit(clerk, profile, { phones: [mobileNumber] });
  await signedInByCode(site, mobileNumber);
  const again = await signedInByCode(site, mobileNumber);
  expect([again.id, await waits(again)]).toEqual([profile.id, true]);
  await answer(owner, profile, 'family');
  expect((await signedInByCode(site, mobileNumber)).id).toBe(profile.id);
});

test("the office's record is not removed as an unpaid sign-up once its family has signed in", async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const [byCode, byInvitation] = [await officeProfile(site), await officeProfile(site)];
  const holders = [
    await signedInByCode(site, byCode.mobileNumber),
    await takeOver(site, owner, byInvitation),
  ];
  const walkIn = { ...newAccount(), mobileNumber: byInvitation.mobileNumber };
  expect.soft((await owner.call('/admin/user/create', walkIn)).code).toBe('MOBILE_TAKEN');
  site.passTime(8 * DAY);
  await site.runJobs();
  for (const holder of holders) expect((await holder.call('/user/info')).status).toBe(200);
});

test('a second code, while a take-over waits, opens no conversation', async ({ site }) => {
  const [owner, clerk] = [await officeOwner(site), await staffMember(site, 'support')];
  const profile = await officeProfile(site, { level: 'listed' });
  const family = await takeOver(site, clerk, profile);
  await family.must('/user/conversations');

  site.passTime(1000);
  const intruder = await withOneTimeCode(site, clerk, profile);
  expect((await intruder.call('/user/conversations')).code).toBe('AWAITS_CONFIRMATION');
  const { confirmations } = await owner.must('/admin/confirmations', { userId: profile.id });
  expect(confirmations).toMatchObject([{ kind: 'takeover' }]);
  await answer(owner, profile, 'notFamily');
  expect((await recordOf(owner, profile)).officeRun).toBe(true);
});

test("an empty account that a clerk makes on a family's number does not catch their code", async ({
  site,
}) => {
  const clerk = await staffMember(site, 'support');
  const { id, mobileNumber } = await officeProfile(site);
  await clerk.must('/admin/user/create', { mobileNumber, email: 'clerk@example.org' });

  const otp = await codeFor(site, mobileNumber);
  const signIn = (more) => site.visitor.call('/user/loginWithCode', { mobileNumber, otp, ...more });
  expect((await signIn()).code).toBe('NUMBER_NOT_CONFIRMED');
  expect((await signIn({ notMine: true })).data.id).toBe(id);
});
