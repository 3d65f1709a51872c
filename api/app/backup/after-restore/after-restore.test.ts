import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { biodataOf, sendBiodata } from '#api/features/drafts/testing.ts';
import { recountTallies } from '#api/features/tallies/upkeep.ts';
import { sqliteFile } from '#api/platform/db/connect.ts';
import { transact } from '#api/platform/db/transact.ts';
import { man, member, newAccount, PASSWORD, sibling, staffMember } from '#api/testing/people.ts';
import { backUp } from '../back-up.ts';
import { restore } from '../restore.ts';
import { emptyFolder, emptyPlace, inDatabase, scratchFolder, serve } from '../testing/places.ts';
import { describeFinishedRestore } from './wording.ts';
import { officeOwner, officeProfile } from '#api/testing/office-profiles.ts';

const KEYS = { secretKey: Buffer.alloc(32, 7) };
const NEW_PASSWORD = 'another-Long-one-77';
const force = { force: true };

async function backedUp(place) {
  const file = path.join(await scratchFolder(), 'site.backup');
  await backUp(place, file);
  return file;
}

const login = (site, call, { mobileNumber }, password = PASSWORD) =>
  site.visitor.call(call, { mobileNumber, password });
const signedIn = async (site, person, password) =>
  site.as((await login(site, '/user/login', person, password)).data.token);

/** The profile and receipt numbers of a member who joins now. */
async function nextNumbers(site) {
  const person = await member(site, 'incomplete');
  const { receiptNumber } = await site.app.db('payments').orderBy('id', 'desc').first();
  return [(await person.must('/user/info')).profileNumber, receiptNumber];
}

test('a success story that was taken down or erased since the backup stays so', async () => {
  const place = await emptyPlace(KEYS);
  const site = await serve(place);
  const owner = await staffMember(site, 'owner');
  for (const en of ['kept', 'down', 'erased']) {
    const agreement = { by: 'phone', on: '2020-01-01' };
    await owner.must('/admin/site/stories/save', { couple: { en }, story: { en }, agreement });
  }
  const [erased, down] = (await owner.must('/admin/site/words')).stories;
  const file = await backedUp(place);
  await owner.must('/admin/site/stories/takeDown', down);
  await owner.must('/admin/site/stories/remove', erased);
  await site.close();

  await restore(place, file, force);
  const rows = await inDatabase(place, (db) => db('success_stories').orderBy('id'));
  expect(rows.map(({ agreedBy }) => agreedBy)).toEqual(['phone', null]);
});

test('drafts come back with their files, but not one that was discarded since', async () => {
  const place = await emptyPlace(KEYS);
  const site = await serve(place);
  const owner = await staffMember(site, 'owner');
  const { draftId } = (await sendBiodata(owner, 'asha.txt', biodataOf('Asha'))).data;
  await sendBiodata(owner, 'mira.txt', biodataOf('Mira'));
  await site.runJobs();
  const { draft } = await owner.must('/admin/drafts/take', { skip: [draftId] });
  await sendBiodata(owner, 'gauri.txt', biodataOf('Gauri'));
  const file = await backedUp(place);
  await owner.must('/admin/drafts/discard', { draftIds: [draftId] });
  const person = { userDetails: draft.reading.userDetails, phones: draft.reading.mobileNumbers };
  await owner.must('/admin/drafts/accept', { draftId: draft.id, ...person });
  await site.runJobs();
  await site.close();

  await restore(place, file, force);
  const restored = await serve(place);
  await restored.runJobs();
  const clerk = restored.as((await login(restored, '/admin/login', owner)).data.token);
  const { drafts } = await clerk.must('/admin/drafts');
  expect(drafts.map(({ fullName }) => fullName)).toEqual(['Mira Sanjay Kale', 'Gauri Sanjay Kale']);
  expect((await clerk.must('/admin/drafts/take')).draft.reading).toEqual(draft.reading);
});

test('a candidate who has moved to their own number since the backup stays there', async () => {
  const place = await emptyPlace(KEYS);
  const site = await serve(place);
  const asha = await member(site, 'unpaid');
  const staying = [await sibling(site, asha, 'unpaid'), await sibling(site, asha, 'unpaid')];
  const file = await backedUp(place);
  const { url } = await asha.must('/user/candidates/handOverLink', { password: PASSWORD });
  const own = { ...newAccount(), password: NEW_PASSWORD };
  await site.visitor.must('/handOver/accept', { ...own, token: url.split('=')[1] });
  await site.close();

  await restore(place, file, force);
  const restored = await serve(place);
  const idsOn = async (login) =>
    (
      await (await signedIn(restored, login, login.password)).must('/user/candidates')
    ).candidates.map(({ id }) => id);
  expect(await idsOn(own)).toEqual([asha.id]);
  expect(await idsOn(asha)).toEqual(staying.map(({ id }) => id));
});

test('a merge since the backup is repeated, and a take-over still waits to be confirmed', async () => {
  const place = await emptyPlace(KEYS);
  const site = await serve(place);
  const owner = await officeOwner(site);
  const [kept, other] = [await officeProfile(site), await officeProfile(site)];
  await owner.must('/admin/payments/record', { userId: other.id });
  const file = await backedUp(place);
  const versions = { version: kept.version, otherVersion: other.version };
  await owner.must('/admin/user/merge', { userId: kept.id, otherUserId: other.id, ...versions });
  const { code } = await owner.must('/admin/user/inviteByPhone', { userId: kept.id });
  await site.visitor.must('/invitation/accept', {
    code,
    password: PASSWORD,
    consents: CONSENT_VERSIONS,
  });
  await site.close();

  await restore(place, file, force);
  const holder = await signedIn(await serve(place), kept);
  expect((await holder.must('/user/payments')).payments).toHaveLength(1);
  expect((await holder.must('/user/confirmation')).waiting).not.toBeNull();
});

test('what people took back since the backup stays so, even if the restore is cut short', async () => {
  const place = await emptyPlace(KEYS);
  const site = await serve(place);
  const [owner, left, demoted] = [
    await staffMember(site, 'owner'),
    await staffMember(site, 'reviewer'),
    await staffMember(site, 'reviewer'),
  ];
  const [she, he] = [await member(site, 'active'), await man(site, 'active')];
  const [gone, cheat, shy] = [
    await member(site, 'active'),
    await man(site, 'active'),
    await member(site, 'active'),
  ];
  await shy.must('/user/consents/give', { consents: CONSENT_VERSIONS });
  await he.must('/user/interests/send', { userId: she.id });
  await she.must('/user/interests/accept', { userId: he.id });
  const link = await she.must('/user/biodata/links/create', {});
  site.passTime(2 * MINUTE);
  await site.runJobs();
  await site.visitor.must('/user/checkEmail', { email: he.email });
  await he.must('/user/interests/send', { userId: shy.id });
  await site.visitor.must('/user/sendCode', { mobileNumber: he.mobileNumber, purpose: 'signIn' });
  const file = await backedUp(place);
  const otp = /Code: (\d+)/.exec((await site.mailTo(he.email))[0].text)[1];

  site.passTime(MINUTE);
  await owner.must('/admin/staff/update', { staffId: left.id, disabled: true });
  await owner.must('/admin/staff/update', { staffId: demoted.id, role: 'support' });
  await cheat.must('/user/updateUser', { photoDetails: { photos: [] } });
  await cheat.must('/user/married');
  await owner.must('/admin/user/update', {
    userId: cheat.id,
    status: 'REJECT',
    reason: 'unreadable',
  });
  await owner.must('/admin/holds/place', { profileNumber: 'SB100004', reason: 'The police asked' });
  await owner.must('/admin/user/suspend', { userId: cheat.id, suspended: true, reason: 'Money' });
  for (const { id } of [she, gone]) await he.must('/user/notInterested/add', { userId: id });
  await he.must('/user/blocks/add', { userId: gone.id });
  await owner.must('/admin/user/suspend', { userId: gone.id, suspended: true, reason: 'Money' });
  await owner.must('/admin/user/delete', { userId: gone.id, reason: 'She asked' });
  for (const purpose of ['profile', 'identityCheck']) {
    await shy.must('/user/consents/withdraw', { purpose });
  }
  await she.must('/user/blocks/add', { userId: he.id });
  await she.must('/user/settings', { contactVisibility: 'acceptedInterests' });
  // An address that the backup gives to someone else.
  await she.must('/user/changeEmail', { email: gone.email, password: PASSWORD });
  await she.must('/user/changePassword', { oldPassword: PASSWORD, newPassword: NEW_PASSWORD });
  expect(await nextNumbers(site)).toEqual(['SB100006', 'R/26-27/000006']);
  await site.close();

  const put = () => Promise.reject(new Error('EIO'));
  const failing = { ...place, storage: { ...place.storage, put } };
  await expect(restore(failing, file, force)).rejects.toThrow(/part way/);
  const { finishing } = await restore(place, file);
  expect(describeFinishedRestore(finishing).join('\n')).toMatch(
    /Dropped 2 waiting messages.*deleted members: 1.*suspensions made or lifted: 1.*passwords: 1/s,
  );

  const after = await serve(place);
  const sent = async () => (await after.visitor.request('/dev/mail')).text();
  const sentBefore = await sent();
  await after.runJobs();
  expect(await sent()).toBe(sentBefore);
  expect(await after.app.db('sms_messages')).toEqual([]);
  for (const { token } of [she, he, gone]) {
    expect((await after.as(token).call('/user/info')).status).toBe(401);
  }
  for (const { token } of [owner, left]) {
    expect((await after.as(token).call('/admin/users')).status).toBe(401);
  }
  expect((await after.visitor.call('/user/verifyOtp', { email: he.email, otp })).code).toBe(
    'OTP_INCORRECT',
  );
  const opened = await after.visitor.call('/biodata/open', { token: link.url.split('#')[1] });
  expect(opened.status).toBe(404);

  expect((await login(after, '/admin/login', left)).data.token).toBeUndefined();
  const support = after.as((await login(after, '/admin/login', demoted)).data.token);
  expect((await support.request(she.document)).status).toBe(403);
  for (const person of [gone, she]) {
    expect((await login(after, '/user/login', person)).data.token).toBeUndefined();
  }
  const her = await signedIn(after, she, NEW_PASSWORD);
  expect((await her.must('/user/info')).email).toBe(gone.email);
  expect((await her.must('/user/getProfile')).userData).toEqual([]);
  expect((await (await signedIn(after, he)).must('/user/getProfile')).userData).toEqual([]);
  expect(await after.app.db('kept_blocks')).toMatchObject([{ byId: 2, memberId: 3 }]);
  expect(await after.app.db('dismissals')).toMatchObject([{ byId: 2, memberId: 1 }]);
  expect(await after.app.db('sealed_members')).toMatchObject([{ bannedAt: site.app.now() }]);
  expect(await after.app.db('conversations')).toEqual([]);
  expect((await (await signedIn(after, shy)).request(shy.document)).status).toBe(404);
  const stored = await after.app.db('members').where({ publicId: she.id }).first();
  expect(stored.contactVisibility).toBe('acceptedInterests');
  expect(await nextNumbers(after)).toEqual(['SB100007', 'R/26-27/000007']);
  expect(await after.app.db('legal_holds').pluck('memberId')).toEqual([4]);
  expect(await (await signedIn(after, cheat)).must('/user/info')).toMatchObject({
    status: 'REJECT',
    photoDetails: { photos: [] },
  });
  expect(await transact(after.app, recountTallies)).toBe(0);
});

test('neither a rejection nor a deletion is escaped by what the member did next', async () => {
  const place = await emptyPlace(KEYS);
  const site = await serve(place);
  const owner = await staffMember(site, 'owner');
  const [rejected, cheat] = [await member(site, 'active'), await man(site, 'active')];
  const file = await backedUp(place);

  site.passTime(MINUTE);
  await owner.must('/admin/user/update', { userId: rejected.id, status: 'REJECT', reason: 'Fake' });
  await rejected.must('/user/resubmit');
  const { mobileNumber } = newAccount();
  await cheat.must('/user/changeMobile', { mobileNumber, password: PASSWORD });
  await cheat.must('/user/deleteUserProfile');
  await site.close();

  await restore(place, file, force);
  const after = await serve(place);
  const waiting = await (await signedIn(after, rejected)).must('/user/info');
  for (const number of [cheat.mobileNumber, mobileNumber]) {
    await after.visitor.must('/user/create', { ...newAccount(), mobileNumber: number });
  }
  expect({
    waiting,
    linked: await after.app.db('former_accounts').orderBy('memberId').pluck('memberId'),
  }).toMatchObject({ waiting: { status: 'PENDING', missing: [] }, linked: [3, 4] });
  expect(await transact(after.app, recountTallies)).toBe(0);
});

test('with the database lost, staff wait and no number repeats, however often', async () => {
  const first = await emptyFolder(KEYS);
  const site = await serve(first);
  const [owner, reviewer] = [await staffMember(site, 'owner'), await staffMember(site, 'reviewer')];
  await member(site, 'incomplete');
  const file = await backedUp(first);
  const given = await nextNumbers(site);
  const soon = site.app.now();
  await site.close();

  await writeFile(sqliteFile(first.config.dataDir), 'what a failing disk left'.repeat(100));
  for (const [place, at] of [
    [first, soon],
    [await emptyPlace(KEYS), soon + HOUR],
  ]) {
    const { finishing } = await restore(place, file, { ...force, now: () => at });
    expect(describeFinishedRestore(finishing).join()).toMatch(
      /Disabled all staff but owners \(1\)/,
    );
    const after = await serve(place);
    given.push(...(await nextNumbers(after)));
    expect((await login(after, '/admin/login', reviewer)).data.token).toBeUndefined();
    const again = after.as((await login(after, '/admin/login', owner)).data.token);
    await again.must('/admin/staff/update', { staffId: reviewer.id, disabled: false });
    expect((await login(after, '/admin/login', reviewer)).status).toBe(200);
  }
  expect(new Set(given).size).toBe(6);
});

test('only a later state of the same site is believed, and only what it can still say', async () => {
  const place = await emptyPlace(KEYS);
  const site = await serve(place);
  await staffMember(site, 'owner');
  const [she, lost, purged] = [
    await member(site, 'incomplete'),
    await member(site, 'incomplete'),
    await member(site, 'incomplete'),
  ];
  const older = await backedUp(place);
  site.passTime(MINUTE);
  await she.must('/user/changePassword', { oldPassword: PASSWORD, newPassword: NEW_PASSWORD });
  const newer = await backedUp(place);
  await site.close();
  const members = (where) => inDatabase(where, (db) => db('members').orderBy('id'));
  const latest = await members(place);

  // An older backup, tried first on a new machine, must not bring its password into the newer.
  const spare = await emptyFolder(KEYS);
  await restore(spare, older, { now: () => site.app.now() + HOUR });
  expect((await restore(spare, newer, force)).finishing.replaced).toBe('notLater');
  expect(await members(spare)).toEqual(latest);

  // A row that went by accident is no deletion, and a lost table does not stop the rest.
  await inDatabase(spare, async (db) => {
    await db('members').where({ publicId: lost.id }).delete();
    await db.schema.dropTable('blocks');
  });
  expect((await restore(spare, older, force)).finishing).toMatchObject({
    replaced: 'partlyRead',
    changes: { passwords: 1 },
    deletions: 0,
  });
  expect(await members(spare)).toEqual(latest);

  await inDatabase(place, (db) => db('members').where({ publicId: purged.id }).delete());
  await restore(place, newer, { ...force, now: () => site.app.now() + 400 * DAY });
  expect((await members(place)).map(({ publicId }) => publicId)).toEqual([she.id, lost.id]);
});
