import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { member, newAccount, PASSWORD, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { SET_UP_PICTURE } from '#api/testing/shared-decoder.ts';
import { test } from '#api/testing/site-per-test.ts';

const APPROVED = { marriageStatus: 'Divorced', motherMobileNumber: '9000277701' };
const WANTED = { marriageStatus: 'Single', motherMobileNumber: '9000277702' };

async function desk(site) {
  const asha = await member(site, 'active', APPROVED);
  const [nikhil, reviewer] = [await signedIn(site, 'Male'), await staffMember(site, 'reviewer')];
  const her = { userId: asha.id };
  const record = async () => (await reviewer.must('/admin/user/get', her)).member;
  return {
    asha,
    nikhil,
    reviewer,
    her,
    record,
    save: (changes) =>
      asha.must('/user/updateUser', { userDetails: sampleDetails({ ...APPROVED, ...changes }) }),
    choose: async (...photos) =>
      (await asha.must('/user/updateUser', { photoDetails: { photos } })).photoDetails,
    newPhoto: () => uploadSample(asha, 'profilePhoto', SET_UP_PICTURE),
    decide: async (ruling) =>
      reviewer.must('/admin/review/photos', {
        ...her,
        version: (await record()).version,
        ...ruling,
      }),
    waiting: async () => (await reviewer.must('/admin/review/backlog')).photos.waiting,
    shown: async () => {
      const { userDetails, photoDetails } = await nikhil.must('/user/profile', her);
      const { marriageStatus } = userDetails.personalDetails;
      const photos = photoDetails?.photos ?? [];
      return { marriageStatus, photos, ...(await nikhil.must('/user/contact', her)) };
    },
  };
}

test('a new marital status or family number waits, and each is judged alone', async ({ site }) => {
  const { asha, nikhil, reviewer, save, shown, decide, waiting } = await desk(site);
  const saved = await save({ ...WANTED, fatherMobileNumber: null, occupation: 'Architect' });
  expect(saved).toMatchObject({
    status: 'ACTIVE',
    userDetails: { personalDetails: { marriageStatus: 'Single' } },
  });
  expect(await asha.must('/user/updateUser', saved)).toEqual(saved);
  expect(await shown()).toMatchObject({ ...APPROVED, fatherMobileNumber: null });
  expect((await nikhil.must('/user/getProfile', { marriageStatus: 'Single' })).count).toBe(0);

  const queued = await reviewer.must('/admin/review/next', { queue: 'photos' });
  expect(queued.case.member.waitingChanges).toEqual([
    { field: 'marriageStatus', approved: 'Divorced', wanted: 'Single' },
    { field: 'motherMobileNumber', approved: '9000277701', wanted: '9000277702' },
  ]);
  await reviewer.must('/admin/review/undo', await decide());
  expect(await asha.must('/user/info')).toEqual(saved);

  await decide({ rejectChanges: ['marriageStatus'], note: 'Bring the decree' });
  expect(await shown()).toMatchObject({ ...WANTED, marriageStatus: 'Divorced' });
  expect(await asha.must('/user/info')).toMatchObject({
    waitingChanges: [],
    changeRejection: { fields: ['marriageStatus'], note: 'Bring the decree' },
  });
  site.passTime(MINUTE);
  expect((await site.mailTo(asha.email))[0].text).toContain('Marital status\n\nBring the decree');

  expect(await save({ ...WANTED, fatherMobileNumber: null })).toMatchObject({
    changeRejection: null,
  });
  expect(await waiting()).toBe(1);
  await save({ motherMobileNumber: WANTED.motherMobileNumber, fatherMobileNumber: null });
  expect(await waiting()).toBe(0);
});

test('a change is never passed unseen, whatever else happens to the profile', async ({ site }) => {
  const { asha, reviewer, her, record, save, shown } = await desk(site);
  await save(WANTED);
  const { version } = await record();
  await save({ ...WANTED, motherMobileNumber: '9000277703' });
  const late = await reviewer.call('/admin/review/photos', { ...her, version });
  expect(late.code).toBe('STALE_VERSION');

  await reviewer.must('/admin/user/edit', {
    ...her,
    version: (await record()).version,
    userDetails: sampleDetails({ ...APPROVED, motherMobileNumber: '9000277704' }),
    reason: 'She rang',
  });
  await reviewer.must('/admin/user/update', { ...her, status: 'REJECT' });
  await asha.must('/user/resubmit');
  expect((await record()).waitingChanges).toEqual([
    { field: 'marriageStatus', approved: 'Divorced', wanted: 'Single' },
  ]);
  await reviewer.must('/admin/user/update', { ...her, status: 'ACTIVE' });
  expect(await shown()).toMatchObject({ ...WANTED, motherMobileNumber: '9000277704' });
});

test('her own new number signs in at once, and is given out only once passed', async ({ site }) => {
  const { asha, reviewer, her, shown, decide, waiting } = await desk(site);
  const { mobileNumber, password } = newAccount();
  const change = (to) => asha.must('/user/changeMobile', { mobileNumber: to, password: PASSWORD });
  const given = async () => (await shown()).mobileNumber;

  await change(mobileNumber);
  await site.visitor.must('/user/login', { mobileNumber, password });
  await decide({ rejectChanges: ['mobileNumber'] });
  expect([await given(), await waiting()]).toEqual([asha.mobileNumber, 0]);

  await change(mobileNumber);
  await site.visitor.must('/user/create', { ...newAccount(), mobileNumber: asha.mobileNumber });
  expect(await given()).toBeNull();
  await decide();
  expect(await given()).toBe(mobileNumber);

  const third = newAccount().mobileNumber;
  await change(third);
  await reviewer.must('/admin/user/confirmPhone', her);
  expect([await given(), await waiting()]).toEqual([third, 0]);
});

test('a held approval of changes shows nothing until its minute ends', async ({ site }) => {
  const { asha, reviewer, save, choose, newPhoto, shown, decide, waiting } = await desk(site);
  const fresh = await newPhoto();
  await save(WANTED);
  await choose(fresh);
  await reviewer.must('/admin/review/undo', await decide({ hold: true }));
  expect(await decide({ hold: true })).toMatchObject({ held: true });
  expect(await waiting()).toBe(0);
  site.passTime(MINUTE - 1);
  await site.runJobs();
  expect(await shown()).toMatchObject({ ...APPROVED, photos: [asha.photo] });

  // What she changes again in that minute was not what the reviewer passed.
  await save({ ...WANTED, motherMobileNumber: '9000277703' });
  site.passTime(1);
  await site.runJobs();
  expect(await shown()).toMatchObject({ ...APPROVED, marriageStatus: 'Single', photos: [fresh] });
  expect(await waiting()).toBe(1);
});

test('taking a photo down never waits, the last one included', async ({ site }) => {
  const { asha, choose, newPhoto, shown, decide, waiting } = await desk(site);
  const [second, third] = [await newPhoto(), await newPhoto()];
  await choose(asha.photo, second);
  expect((await choose(second)).shownPhotos).toEqual([]);
  await decide();

  expect((await choose(third)).shownPhotos).toEqual([second]);
  await asha.must('/user/removePhoto', { url: second });
  expect((await shown()).photos).toEqual([]);
  await decide();

  await choose();
  expect([(await shown()).photos, await waiting()]).toEqual([[], 0]);
  expect(await asha.must('/user/info')).toMatchObject({ status: 'ACTIVE', nextStep: 'done' });

  const newcomer = await member(site, 'pending');
  expect((await asha.call('/user/removePhoto', { url: newcomer.photo })).status).toBe(404);
  expect(await newcomer.must('/user/updateUser', { photoDetails: { photos: [] } })).toMatchObject({
    status: null,
    nextStep: 'photos',
  });
});

test('a photo that staff removed stays down, and is kept for 180 days', async ({ site }) => {
  const { asha, nikhil, reviewer, her, choose, newPhoto, shown, decide } = await desk(site);
  const obscene = await newPhoto();
  await choose(obscene, asha.photo);
  await decide();
  const suspend = (suspended) =>
    reviewer.must('/admin/user/suspend', { ...her, suspended, reason: 'A report' });
  const remove = () =>
    reviewer.must('/admin/user/removePhoto', { ...her, url: obscene, reason: 'It is improper' });

  await suspend(true);
  await remove();
  await remove();
  await suspend(false);
  expect((await shown()).photos).toEqual([asha.photo]);
  expect((await nikhil.request(obscene)).status).toBe(404);
  const again = await asha.call('/user/updateUser', { photoDetails: { photos: [obscene] } });
  expect(again.fields['photoDetails.photos']).toContain('removed');
  const told = (await site.mailTo(asha.email)).filter(({ text }) => text.includes('improper'));
  expect(told).toHaveLength(1);

  async function isKeptAfter(days) {
    site.passTime(days * DAY);
    await site.runJobs();
    return (await (await staffMember(site, 'owner')).request(obscene)).ok;
  }
  expect([await isKeptAfter(179), await isKeptAfter(2)]).toEqual([true, false]);
});

test('no photo returns from an upheld report of obscenity before it is judged', async ({
  site,
}) => {
  const { asha, nikhil, reviewer, her, choose, newPhoto, shown, decide } = await desk(site);
  const obscene = await newPhoto();
  await choose(obscene, asha.photo);
  await decide();
  async function upholdAndLift(meanwhile) {
    const report = { reportedUserId: asha.id, category: 'obscenePhoto', description: 'Look' };
    await nikhil.must('/report/create', report);
    await meanwhile?.();
    const { reports } = await reviewer.must('/admin/reports', { open: true });
    const ruling = { reportId: reports[0].id, action: 'suspend', note: 'A photo' };
    await reviewer.must('/admin/reports/resolve', ruling);
    await reviewer.must('/admin/user/suspend', { ...her, suspended: false, reason: 'Appeal' });
    return (await shown()).photos;
  }

  expect(await upholdAndLift()).toEqual([]);
  await decide();
  const remove = () =>
    reviewer.must('/admin/user/removePhoto', { ...her, url: obscene, reason: 'Improper' });
  expect(await upholdAndLift(remove)).toEqual([asha.photo]);
});

test('an answer about children waits, and goes only when its reason has gone', async ({ site }) => {
  const { asha, nikhil, her, save, decide } = await desk(site);
  const child = { children: 'livingWithMe', aboutChildren: 'A son, aged 4' };
  const none = { children: null, aboutChildren: null };
  const shown = async () => (await nikhil.must('/user/profile', her)).userDetails.personalDetails;
  const own = async () => (await asha.must('/user/info')).userDetails.personalDetails;
  async function saveAndPass(changes) {
    await save(changes);
    await decide();
  }

  await save(child);
  expect([await own(), await shown()]).toMatchObject([child, none]);
  await decide();
  expect(await shown()).toMatchObject(child);

  await save({ marriageStatus: 'Single' });
  await save({ marriageStatus: 'Single', ...none, occupation: 'Potter' });
  expect([await own(), await shown()]).toMatchObject([none, child]);
  await decide({ rejectChanges: ['marriageStatus'] });
  expect([await own(), await shown()]).toMatchObject([child, child]);

  await saveAndPass({ marriageStatus: 'Single' });
  expect(await shown()).toMatchObject({ marriageStatus: 'Single', ...none });

  await saveAndPass(child);
  expect((await save({ children: null })).waitingChanges).toEqual([]);
  expect(await shown()).toMatchObject(none);
});
