import { expect, onTestFinished, test as plainTest } from 'vitest';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { listed } from '#api/testing/listed.ts';
import { man, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';

const idsIn = ({ userData }) => userData.map(({ id }) => id);
const publicIds = (members) => members.map(({ publicId }) => publicId);

const wish = (member, partnerpreferences) =>
  member.must('/user/updateUser', { userDetails: { partnerpreferences } });

async function wishing(site, partnerpreferences, own = {}) {
  return withMember(site.app, await listed(site, own), (tx, member) =>
    changeMember(tx, member, { details: { ...member.details, partnerpreferences } }),
  );
}

plainTest('matches are ranked both ways, and explained without getting round a page', async () => {
  const site = await startTestSite({ DAILY_PROFILE_PAGES: '1' });
  onTestFinished(() => site.close());
  const he = await man(site, 'active', { height: '5.9', income: null, skinColor: 'Dark' });
  await wish(he, {
    PPAge: '24-27',
    PPHeight: '5.2 to 5.5',
    PPCaste: 'मराठा किंवा कुणबी',
    PPEducation: 'Any graduate',
    PPDiet: 'Vegetarian',
    PPAnnualIncome: 'well settled',
    PPResidingCity: 'Any',
    PPSkinColor: 'Very fair',
  });
  const hers = { PPAge: '26 to 32', PPHeight: '5.8+', PPResidingState: 'Maharashtra' };
  const suits = { diet: 'jain', height: '166 cm', education: 'B.Sc. Nursing' };
  const inOrder = [
    await wishing(site, { ...hers, PPSkinColor: 'Fair' }, { ...suits, skinColor: 'Dark' }),
    await wishing(site, {}, { ...suits, skinColor: 'Very fair' }),
    await wishing(site, hers, { ...suits, diet: 'nonVegetarian', caste: null }),
    await wishing(
      site,
      { PPAge: '30 or more', PPCaste: 'Maratha', PPAnnualIncome: '5 lakh' },
      suits,
    ),
    await wishing(site, hers, { dateOfBirth: '1990-01-01', caste: 'Mali', education: '12th' }),
  ];

  const matches = await he.must('/user/matches');
  expect(idsIn(matches)).toEqual(publicIds(inOrder));
  expect(matches).toMatchObject({
    used: ['PPAge', 'PPHeight', 'PPCaste', 'PPEducation', 'PPDiet'],
    unread: ['PPAnnualIncome'],
    hasMore: false,
  });
  expect(matches.userData[2].fit).toEqual({
    youMeet: { met: 3, of: 3 },
    theyMeet: [
      { preference: 'PPAge', verdict: 'met' },
      { preference: 'PPHeight', verdict: 'met' },
      { preference: 'PPCaste', verdict: 'notStated' },
      { preference: 'PPEducation', verdict: 'met' },
      { preference: 'PPDiet', verdict: 'notMet' },
    ],
    points: null,
  });
  const cards = (await he.must('/user/getProfile')).userData;
  for (const { fit: _fit, ...card } of matches.userData) expect(cards).toContainEqual(card);

  const { youMeet, theyMeet } = await he.must('/user/compatibility', {
    userId: inOrder[3].publicId,
  });
  expect(youMeet).toEqual([
    { preference: 'PPAge', wanted: '30 or more', verdict: 'notMet' },
    { preference: 'PPAnnualIncome', wanted: '5 lakh', verdict: 'notStated' },
    { preference: 'PPCaste', wanted: 'Maratha', verdict: 'met' },
  ]);
  expect(theyMeet.at(-1)).toEqual({ preference: 'PPDiet', wanted: 'vegetarian', verdict: 'met' });
  const another = { userId: inOrder[0].publicId };
  expect((await he.call('/user/compatibility', another)).code).toBe('DAILY_PROFILE_LIMIT');

  await he.must('/user/blocks/add', another);
  await withMember(site.app, inOrder[1], (tx, her) => changeMember(tx, her, { pausedAt: 1 }));
  expect(idsIn(await he.must('/user/matches'))).toEqual(publicIds(inOrder.slice(2)));
  expect((await he.call('/user/compatibility', another)).status).toBe(404);

  // A program that knows only the first nine fields changes one and keeps the rest.
  const { userDetails } = await wish(he, { PPCaste: 'Mali', PPHeight: '' });
  expect(userDetails.partnerpreferences).toMatchObject({
    PPAge: '24 to 27',
    PPAnnualIncome: 'well settled',
  });
  const { fit } = (await he.must('/user/matches')).userData.find(
    ({ id }) => id === inOrder[4].publicId,
  );
  expect(fit.theyMeet.map(({ verdict }) => verdict)).toEqual([
    'notMet',
    'met',
    'notMet',
    'notStated',
  ]);

  const partnerpreferences = { PPAge: '30-20', PPDiet: 'vegan, fish' };
  const refused = await he.call('/user/updateUser', { userDetails: { partnerpreferences } });
  expect(Object.keys(refused.fields).toSorted()).toEqual([
    'partnerpreferences.PPAge',
    'partnerpreferences.PPDiet',
  ]);
});

test('a must leaves people out of matches on both sides, and of nothing else', async ({ site }) => {
  const he = await signedIn(site, 'Male');
  const she = await signedIn(site, 'Female');
  const silent = await listed(site, { diet: null });
  const vegan = await listed(site, { diet: 'vegan' });
  await she.must('/user/updateUser', {
    userDetails: { basicDetails: sampleDetails({ diet: 'nonVegetarian' }).basicDetails },
  });

  await wish(he, { PPDiet: 'vegetarian', PPSmoking: 'no', PPMusts: 'PPDiet, PPCaste' });
  const matches = await he.must('/user/matches');
  expect([idsIn(matches), matches.musts]).toEqual([[vegan.publicId], ['PPDiet']]);
  expect(idsIn(await she.must('/user/matches'))).toEqual([]);
  expect((await she.must('/user/matches')).blocking).toBeNull();
  expect(idsIn(await he.must('/user/getProfile'))).toEqual([
    vegan.publicId,
    silent.publicId,
    she.id,
  ]);
  await she.must('/user/interests/send', he.ref);
  await he.must('/user/interests/accept', she.ref);

  // His own blank is no reason to keep him from the one who has not said.
  const hers = site.as(await startMemberSession(site.app, silent.id, 'test'));
  expect(idsIn(await hers.must('/user/matches'))).toEqual([he.id]);

  expect((await he.must('/user/compatibility', she.ref)).musts).toEqual(['PPDiet']);
  const told = () =>
    Promise.all(['/user/compatibility', '/user/profile'].map((path) => she.must(path, he.ref)));
  const before = await told();
  await wish(he, { PPMusts: null });
  expect(await told()).toEqual(before);
});

test('an empty list says which must to relax, and an unread must is refused', async ({ site }) => {
  const he = await signedIn(site, 'Male');
  await listed(site, { caste: 'Mali', city: 'Pune', education: 'MBA' });
  await listed(site, { caste: 'Teli', city: 'Nashik', education: 'MBA' });
  async function blocking(wanted, filters) {
    await wish(he, { PPMusts: 'PPCaste, PPEducation, PPResidingCity', ...wanted });
    return (await he.must('/user/matches', filters)).blocking;
  }
  const wanted = { PPCaste: 'Mali', PPResidingCity: 'Nashik', PPEducation: 'MBA' };
  expect(await blocking(wanted)).toEqual({ alone: ['PPCaste', 'PPResidingCity'] });
  expect(await blocking(wanted, { city: 'Pune' })).toEqual({ alone: ['PPResidingCity'] });
  expect(await blocking(wanted, { city: 'Wai' })).toBeNull();
  expect(await blocking({ PPEducation: 'MBBS' })).toEqual({ alone: [] });

  const partnerpreferences = { PPCaste: 'Any except Mali' };
  const { fields } = await he.call('/user/updateUser', { userDetails: { partnerpreferences } });
  expect(fields['partnerpreferences.PPMusts']).toMatch(/Partner's caste.*cannot be a must/);
  expect((await he.call('/user/matches', { cursor: 'made-up' })).fields).toHaveProperty('cursor');
});

test('a horoscope is suggested, matched, filtered by, and kept out of', async ({ site }) => {
  const he = await man(site, 'active', {
    dateOfBirth: '1988-03-14',
    timeOfBirth: '06:45',
    mangal: 'yes',
  });
  const given = { rashi: 'धनु', nakshatra: 'उत्तराषाढा', mangal: 'partial' };
  const her = await listed(site, given);
  await listed(site, { ...given, gunaMilan: 'no' });
  const set = (own) =>
    he.must('/user/updateUser', { userDetails: { basicDetails: sampleDetails(own).basicDetails } });
  const search = (minPoints) => he.call('/user/getProfile', { minPoints });
  const compare = () => he.must('/user/compatibility', { userId: her.publicId });

  const suggested = await he.must('/user/horoscope', {
    dateOfBirth: '14/03/1988',
    timeOfBirth: '6:45 am',
  });
  expect(suggested).toEqual({
    moonLongitude: expect.closeTo(273.9545, 2),
    rashi: 'Makara',
    nakshatra: 'Uttara Ashadha',
    pada: 3,
  });
  const { possible } = await he.must('/user/horoscope', { dateOfBirth: '1988-03-14' });
  expect([possible[0].nakshatra, possible.at(-1).nakshatra]).toEqual([
    'Uttara Ashadha',
    'Shravana',
  ]);

  expect((await search(18)).fields.minPoints).toMatch(/add or check the rashi/);
  await set(suggested);
  expect(await compare()).toMatchObject({
    horoscope: { points: { least: 18, most: 18 }, nadiDosha: 'cancelled', bhakootDosha: 'present' },
    mangal: { yours: 'yes', theirs: 'partial' },
  });
  expect([idsIn((await search(18)).data), idsIn((await search(19)).data)]).toEqual([
    [her.publicId],
    [],
  ]);
  const [keptOut, shown] = (await he.must('/user/matches')).userData;
  expect([keptOut.fit.points, shown.fit.points]).toEqual([null, { least: 18, most: 18 }]);
  const page = await he.must('/user/profile', { userId: keptOut.id });
  expect(page.userDetails.basicDetails).toMatchObject({
    rashi: null,
    nakshatra: null,
    mangal: null,
  });
  expect((await he.must('/user/compatibility', { userId: keptOut.id })).mangal).toBeNull();

  const { userDetails } = await set({ nakshatra: 'Revati' });
  expect(userDetails.basicDetails).toMatchObject({
    rashi: 'Makara',
    nakshatra: 'Revati',
    pada: null,
  });
  expect((await compare()).noHoroscope).toBe('yoursContradicts');

  const waiting = await man(site, 'pending', suggested);
  expect((await waiting.call('/user/getProfile', { minPoints: 18 })).fields.minPoints).toMatch(
    /approved/,
  );
});

test('a caste or city in more words meets a wish for the name within it', async ({ site }) => {
  const he = await man(site, 'active');
  await wish(he, { PPCaste: 'Maratha', PPResidingCity: 'Pune' });
  await listed(site, { caste: '९६ कुळी मराठा', city: 'Kothrud, Pune' });
  await listed(site, { caste: 'Non-Maratha', city: 'Vashi, Navi Mumbai' });
  const { userData } = await he.must('/user/matches');
  expect(userData.map(({ fit }) => fit.theyMeet.map(({ verdict }) => verdict))).toEqual([
    ['met', 'met'],
    ['notMet', 'notMet'],
  ]);
});

test("an owner's sub-caste meets a must for its caste, on either side", async ({ site }) => {
  const [he, she] = [await signedIn(site, 'Male'), await signedIn(site, 'Female')];
  const { personalDetails } = sampleDetails({ caste: 'Pandhare' });
  await she.must('/user/updateUser', { userDetails: { personalDetails } });
  await wish(he, { PPCaste: 'Teli', PPMusts: 'PPCaste' });
  const found = async () => [
    idsIn(await he.must('/user/matches')),
    idsIn(await she.must('/user/matches')),
  ];
  expect(await found()).toEqual([[], []]);

  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/castes/save', { names: { en: 'Pandhare' }, within: 'Teli' });
  expect(await found()).toEqual([[she.id], [he.id]]);
});
