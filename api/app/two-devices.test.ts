import { afterAll, beforeAll, expect, test } from 'vitest';
import { up as migrateRepeats } from '#api/migrations/022-repeats.ts';
import { man, member, newAccount, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { startTestSite } from '#api/testing/test-site.ts';

let site;
beforeAll(async () => void (site = await startTestSite()));
afterAll(() => site.close());

const detailsOf = async (person) => (await person.must('/user/info')).userDetails;
const photosOf = async (person) =>
  (await person.must('/user/info')).photoDetails.photos.map(({ url }) => url);
const refusal = ({ status, code, fields }) => [status, code, Object.keys(fields ?? {})];

test('a biodata page left open puts nothing hidden back on a live link', async () => {
  const she = await member(site, 'active');
  const { choices: seen } = await she.must('/user/biodata');
  const token = new URL((await she.must('/user/biodata/links/create')).url).hash.slice(1);
  const save = (change) =>
    she.call('/user/biodata/save', { ...seen, ...change, seen: { choices: seen } });
  const worded = (fact, text) => ({ wordings: { en: { [fact]: { text } } } });

  const lines = seen.lines.filter((line) => line !== 'dateOfBirth');
  await save({ showPhoto: false, lines, ...worded('expectations', 'Someone kind') });
  const { data } = await save({ design: 'peacock', lines: [...seen.lines, 'income'] });
  expect(data.choices).toMatchObject(worded('expectations', 'Someone kind'));
  const { sheet } = await site.visitor.must('/biodata/open', { token });
  expect(sheet).toMatchObject({ design: 'peacock', photo: null, facts: { income: '750000' } });
  expect(sheet.facts.dateOfBirth).toBeUndefined();

  const collided = await save({ invocation: 'ganesha', ...worded('expectations', 'A reader') });
  expect(refusal(collided)).toEqual([409, 'CHANGED_ELSEWHERE', ['wordings.en.expectations.text']]);
  expect((await she.must('/user/biodata')).choices).toEqual(data.choices);
});

test('details keep both devices’ changes, and refuse two changes of one field', async () => {
  const she = await member(site, 'active', { height: '164 cm' });
  const seen = await detailsOf(she);
  const save = (change) =>
    she.call('/user/updateUser', {
      userDetails: { ...seen, basicDetails: { ...seen.basicDetails, ...change } },
      seen: { userDetails: seen },
    });

  await save({ income: null, height: '170 cm', occupation: 'Teacher' });
  for (const _try of ['lost', 'repeated']) expect((await save({ weight: 57 })).status).toBe(200);
  const both = { income: null, heightCm: 170, occupation: 'Teacher', weight: 57 };
  expect((await detailsOf(she)).basicDetails).toMatchObject(both);

  const collided = await save({ occupation: 'Doctor', diet: 'vegetarian' });
  expect(refusal(collided)).toEqual([409, 'CHANGED_ELSEWHERE', ['basicDetails.occupation']]);
  expect((await detailsOf(she)).basicDetails).toMatchObject({ ...both, diet: null });
});

test('a stale form does not withdraw a change that waits for review', async () => {
  const she = await member(site, 'active');
  const seen = await detailsOf(she);
  for (const change of [{ marriageStatus: 'Divorced' }, { bornPlace: 'Wai' }]) {
    const userDetails = { personalDetails: { ...seen.personalDetails, ...change } };
    await she.must('/user/updateUser', { userDetails, seen: { userDetails: seen } });
  }
  const { waitingChanges } = await she.must('/user/info');
  expect(waitingChanges).toMatchObject([{ field: 'marriageStatus', wanted: 'Divorced' }]);
});

test('a stale photo list neither brings back a deleted photo nor drops a new one', async () => {
  const she = await member(site, 'pending');
  const upload = () => uploadSample(she, 'profilePhoto');
  const [a, b, c, d] = [she.photo, await upload(), await upload(), await upload()];
  const save = (photoDetails, seen) => she.must('/user/updateUser', { photoDetails, seen });
  await save({ photos: [a, b] });
  await save({ photos: [b, c] }, { photos: [a, b] });

  await save({ photos: [a, b, d] }, { photos: [a, b] });
  expect(await photosOf(she)).toEqual([b, c, d]);

  // Callers that do not say what they saw.
  for (const stale of [{ photos: [a, b, c, d] }, { profilePhoto: a }, { photos: [a] }]) {
    await save(stale);
    expect(await photosOf(she)).toEqual([b, c, d]);
  }

  await save({ photos: [b] });
  const emptied = { photoDetails: { photos: [c] }, seen: { photos: [b, c] } };
  expect((await she.call('/user/updateUser', emptied)).code).toBe('CHANGED_ELSEWHERE');
  expect(await photosOf(she)).toEqual([b]);
});

test('a photo deleted before the upgrade stays deleted, and a waiting upload can be saved', async () => {
  const she = await member(site, 'pending');
  const [kept, waiting] = [
    await uploadSample(she, 'profilePhoto'),
    await uploadSample(she, 'profilePhoto'),
  ];
  site.passTime(1000);
  await she.must('/user/updateUser', { photoDetails: { photos: [kept] } });
  await site.app.db('files').update({ droppedAt: null });
  await migrateRepeats(site.app.db);

  await she.must('/user/updateUser', { photoDetails: { photos: [she.photo, kept, waiting] } });
  expect(await photosOf(she)).toEqual([kept, waiting]);
});

test('a note on a favourite is not replaced or erased unseen', async () => {
  const [she, he] = [await member(site, 'active'), await man(site, 'active')];
  await she.must('/user/favourites/add', { userId: he.id });
  const save = (note, seen) =>
    she.call('/user/notes/save', { userId: he.id, note, seen: { note: seen } });
  await save('Met his aunt', '');
  expect((await save('Call on Sunday', '')).code).toBe('CHANGED_ELSEWHERE');
  await save('Met his parents', 'Met his aunt');
  expect((await save('', 'Met his aunt')).code).toBe('CHANGED_ELSEWHERE');
  expect((await she.must('/user/notes')).notes).toMatchObject([{ note: 'Met his parents' }]);
});

test('whom to look for keeps a choice that was withdrawn elsewhere', async () => {
  const they = await member(site, 'pending', { gender: 'other' });
  const seen = { lookingFor: ['Male', 'Female'] };
  await they.must('/user/settings', { lookingFor: ['Female'] });
  const saved = await they.must('/user/settings', {
    lookingFor: [...seen.lookingFor, 'other'],
    seen,
  });
  expect(saved.lookingFor).toEqual(['Female', 'other']);
});

test('an owner does not replace or release contacts that they never saw', async () => {
  const [owner, she] = [await staffMember(site, 'owner'), await member(site, 'unpaid')];
  const { email, mobileNumber, password } = newAccount();
  await she.must('/user/changeEmail', { email, password });
  await she.must('/user/changeMobile', { mobileNumber, password });

  const stale = { userId: she.id, reason: 'Asked', seen: she };
  const answers = [
    await owner.call('/admin/user/changeEmail', { ...stale, email: 'other@example.com' }),
    await owner.call('/admin/user/changeMobile', stale),
  ];
  expect(answers.map(({ code }) => code)).toEqual(['CHANGED_ELSEWHERE', 'CHANGED_ELSEWHERE']);
  expect(await she.must('/user/info')).toMatchObject({ email, mobileNumber });
});

test('a horoscope worked out from the birth follows it, and the family’s own stays', async () => {
  const moonOf = ({ rashi, nakshatra, pada }) => ({ rashi, nakshatra, pada });
  const she = await member(site, 'incomplete');
  const moonOn = async (dateOfBirth) =>
    moonOf(await she.must('/user/horoscope', { dateOfBirth, timeOfBirth: '18:30' }));
  async function afterCorrection(moon) {
    await she.must('/user/updateUser', { userDetails: sampleDetails(moon) });
    const { personalDetails } = sampleDetails({ dateOfBirth: '1999-06-15' });
    const saved = await she.must('/user/updateUser', { userDetails: { personalDetails } });
    return moonOf(saved.userDetails.basicDetails);
  }

  expect(await afterCorrection(await moonOn('1999-06-05'))).toEqual(await moonOn('1999-06-15'));
  const familys = await moonOn('1999-06-01');
  expect(await afterCorrection(familys)).toEqual(familys);
});
