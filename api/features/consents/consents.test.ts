import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { man, member, newAccount, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { storedFiles } from '#api/testing/snapshot.ts';

const states = ({ standing }) =>
  Object.fromEntries(
    standing.filter(({ needed }) => needed).map((each) => [each.purpose, each.state]),
  );
const sees = async (viewer, { id }) =>
  (await viewer.call('/user/profile', { userId: id })).status === 200;
const linkOf = async (family) =>
  (await family.must('/user/consents/candidateLink')).url.split('=')[1];

test('what was declared before there was a ledger counts, and the rest is asked for', async ({
  site,
}) => {
  const declarations = { eligible: true, truthful: true };
  const { token, id } = await site.visitor.must('/user/create', { ...newAccount(), declarations });
  const asha = site.as(token, { 'Accept-Language': 'mr' });
  expect(states(await asha.must('/user/consents'))).toEqual({
    eligible: 'given',
    truthful: 'outdated',
    profile: 'missing',
  });
  expect(await asha.must('/user/attention')).toEqual({
    consents: 2,
    candidate: false,
    notices: 0,
    needsNumber: false,
  });

  site.passTime(DAY);
  const tooNew = await asha.call('/user/consents/give', { consents: { profile: 99 } });
  expect(tooNew.fields).toHaveProperty(['consents.profile']);
  const consents = { truthful: CONSENT_VERSIONS.truthful, profile: CONSENT_VERSIONS.profile };
  await Promise.all([1, 2].map(() => asha.must('/user/consents/give', { consents })));
  expect((await asha.must('/user/attention')).consents).toBe(0);

  const support = await staffMember(site, 'support');
  const today = {
    answer: 'given',
    language: 'mr',
    channel: 'account',
    address: '127.0.0.1',
    at: '2027-03-11T06:30:00.000Z',
  };
  const declaredAt = '2027-03-10T06:30:00.000Z';
  expect((await support.must('/admin/user/consents', { userId: id })).ledger).toMatchObject([
    { ...today, purpose: 'profile', version: consents.profile },
    { ...today, purpose: 'truthful', version: consents.truthful },
    { purpose: 'eligible', version: 1, at: declaredAt },
    { purpose: 'truthful', version: 1, at: declaredAt },
  ]);
  expect((await support.must('/admin/user/get', { userId: id })).member.declaredAt).toBe(
    declaredAt,
  );

  const newcomer = await site.visitor.must('/user/create', {
    ...newAccount(),
    consents: CONSENT_VERSIONS,
  });
  expect((await site.as(newcomer.token).must('/user/attention')).consents).toBe(0);
  expect((await support.must('/admin/user/get', { userId: newcomer.id })).member.declaredAt).toBe(
    today.at,
  );
});

test('withdrawing hides the profile or erases the document, and never skips a check', async ({
  site,
}) => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  expect(await sees(nikhil, asha)).toBe(true);
  await asha.must('/user/consents/withdraw', { purpose: 'profile' });
  await asha.must('/user/settings', { paused: false });
  expect(await sees(nikhil, asha)).toBe(false);
  expect((await asha.must('/user/getProfile')).userData).toEqual([]);
  for (const path of ['/user/profile', '/user/contact', '/user/interests/send']) {
    expect((await asha.call(path, { userId: nikhil.id })).status, path).toBe(404);
  }
  await asha.must('/user/consents/give', { consents: { profile: 1 } });
  expect(await sees(asha, nikhil)).toBe(true);

  await asha.must('/user/consents/withdraw', { purpose: 'identityCheck' });
  await site.runJobs();
  expect(Object.keys(await storedFiles(site)).join()).not.toContain(
    asha.document.split('/').at(-1),
  );
  expect(await sees(nikhil, asha)).toBe(true);

  const waiting = await member(site, 'pending');
  await waiting.must('/user/consents/withdraw', { purpose: 'identityCheck' });
  expect(await waiting.must('/user/info')).toMatchObject({ status: null, nextStep: 'photos' });
  const reviewer = await staffMember(site, 'reviewer');
  const approval = { userId: waiting.id, status: 'ACTIVE' };
  expect((await reviewer.call('/admin/user/update', approval)).code).toBe('DECISION_NOT_ALLOWED');

  const unfinished = await member(site, 'incomplete');
  const photoDetails = {
    profilePhoto: await uploadSample(unfinished, 'profilePhoto'),
    adharCard: await uploadSample(unfinished, 'document'),
  };
  await unfinished.must('/user/updateUser', { photoDetails });
  await unfinished.must('/user/consents/withdraw', { purpose: 'identityCheck' });
  await unfinished.must('/user/updateUser', { userDetails: sampleDetails() });
  expect(await unfinished.must('/user/info')).toMatchObject({ status: null, nextStep: 'photos' });
});

test('the candidate answers with no account, and the family cannot undo a refusal', async ({
  site,
}) => {
  const [family, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  const answer = (token, agree, by = site.visitor) =>
    by.call('/candidate/answer', { token, agree, version: 1 });
  await family.must('/user/updateUser', { userDetails: sampleDetails({ managedBy: 'parent' }) });
  expect((await family.must('/user/attention')).candidate).toBe(true);

  const [replaced, stale] = [await linkOf(family), await linkOf(family)];
  expect((await answer(replaced, true)).code).toBe('LINK_EXPIRED');
  site.passTime(14 * DAY);
  expect((await answer(stale, true)).code).toBe('LINK_EXPIRED');

  const token = await linkOf(family);
  expect(await site.visitor.must('/candidate/question', { token })).toMatchObject({
    fullName: 'Asha Ramesh Patil',
    state: 'missing',
    own: false,
  });
  const own = (await answer(token, false)).data.token;
  expect([await sees(nikhil, family), await sees(family, nikhil)]).toEqual([false, false]);
  expect((await site.mailTo(family.email)).map(({ subject }) => subject)).toContain(
    'Your profile on Sobat is hidden',
  );

  expect((await answer(token, true)).code).toBe('LINK_EXPIRED');
  expect((await family.call('/user/consents/candidateLink')).code).toBe('CANDIDATE_HAS_ANSWERED');
  await family.must('/user/updateUser', { userDetails: sampleDetails({ managedBy: 'self' }) });
  const tried = await family.must('/user/consents/give', { consents: CONSENT_VERSIONS });
  expect(states(tried).candidate).toBe('refused');
  expect(await sees(nikhil, family)).toBe(false);

  // Her own link changes the answer. Staff are told when it is used where the family is signed in.
  const reviewer = await staffMember(site, 'reviewer');
  const userId = family.id;
  await answer(own, true, family);
  expect(await sees(nikhil, family)).toBe(true);
  expect((await reviewer.must('/admin/user/consents', { userId })).ledger[0].channel).toBe(
    'familyBrowser',
  );

  await reviewer.must('/admin/user/candidateAnswer', { userId, grant: false, note: 'She rang us' });
  expect((await answer(own, true)).code).toBe('LINK_EXPIRED');
  expect(await sees(nikhil, family)).toBe(false);
  await reviewer.must('/admin/user/candidateAnswer', { userId, grant: true, note: 'She came in' });
  expect(await sees(nikhil, family)).toBe(true);
});
