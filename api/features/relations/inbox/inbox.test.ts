import { afterAll, beforeAll, expect, test } from 'vitest';
import { introduce, signedIn } from '#api/testing/acquaintances.ts';
import { createCaller } from '#api/testing/caller.ts';
import { startTestSite } from '#api/testing/test-site.ts';

let site;
beforeAll(async () => {
  site = await startTestSite();
});
afterAll(() => site.close());

const revisionOf = async (person) => (await person.must('/user/inbox/wait')).revision;

test('each change wakes the devices of those who can see it, and no others', async () => {
  const her = await signedIn(site, 'Female', { photoVisibility: 'onRequest' });
  const him = await signedIn(site, 'Male');
  async function wokenBy(who, path, input = {}) {
    const before = { her: await revisionOf(her), him: await revisionOf(him) };
    await who.must(path, { ...(who === her ? him : her).ref, ...input });
    const after = { her: await revisionOf(her), him: await revisionOf(him) };
    return Object.keys(after).filter((name) => after[name] > before[name]);
  }
  const answer = (grant) => wokenBy(her, '/user/photoRequests/answer', { grant });

  expect(await wokenBy(him, '/user/favourites/add')).toEqual(['him']);
  expect(await wokenBy(him, '/user/notes/save', { note: 'Seems kind' })).toEqual(['him']);
  expect(await wokenBy(him, '/user/favourites/remove')).toEqual(['him']);
  expect(await wokenBy(him, '/user/photoRequests/send')).toEqual(['her', 'him']);
  expect(await answer(false)).toEqual(['her']);
  expect(await answer(true)).toEqual(['her', 'him']);
  expect(await answer(false)).toEqual(['her', 'him']);
  expect(await wokenBy(her, '/user/blocks/add')).toEqual(['her']);
  expect(await wokenBy(her, '/user/blocks/remove')).toEqual(['her']);
  await introduce(him, her);
  expect(await wokenBy(her, '/user/blocks/add')).toEqual(['her', 'him']);
});

test('deleting an account wakes everyone with an interest or a conversation', async () => {
  const her = await signedIn(site, 'Female');
  const aMan = () => signedIn(site, 'Male');
  const men = [await aMan(), await aMan(), await aMan(), await aMan()];
  const [match, suitor, asked] = men;
  await introduce(match, her);
  await suitor.must('/user/interests/send', her.ref);
  await her.must('/user/interests/send', asked.ref);

  const before = await Promise.all(men.map(revisionOf));
  await her.must('/user/deleteUserProfile');
  const after = await Promise.all(men.map(revisionOf));
  expect(after.map((revision, man) => revision > before[man])).toEqual([true, true, true, false]);
});

test('relationships say where things stand now, and count as no visit', async () => {
  const her = await signedIn(site, 'Female', { photoVisibility: 'onRequest' });
  const him = await signedIn(site, 'Male');
  const ask = (...userIds) => him.call('/user/relationships', { userIds });
  expect((await ask(her.id, him.id, 'nobody')).data.relationships).toMatchObject([
    {
      id: her.id,
      favourite: false,
      interest: 'none',
      photoAccess: 'onRequest',
      photoDetails: null,
    },
  ]);
  await him.must('/user/favourites/add', her.ref);
  await introduce(him, her);
  expect((await ask(her.id)).data.relationships).toMatchObject([
    { favourite: true, interest: 'accepted', photoAccess: 'open' },
  ]);
  expect((await her.must('/user/visitors')).visitors).toEqual([]);
  expect((await ask()).data.relationships).toEqual([]);
  expect((await ask(...Array(101).fill(her.id))).code).toBe('VALIDATION_FAILED');
});

test('a tab that acts for one member can do nothing with the sign-in of another', async () => {
  const her = await signedIn(site, 'Female');
  const [elder, younger] = [await signedIn(site, 'Male'), await signedIn(site, 'Male')];
  await introduce(younger, her);
  const sendFor = ({ id }) =>
    createCaller(site.url, younger.token, { 'X-Member-Id': id }).call('/user/messages/send', {
      ...her.ref,
      clientId: id,
      text: 'Namaskar',
    });
  expect((await sendFor(elder)).code).toBe('SIGN_IN_REQUIRED');
  expect((await sendFor(younger)).data.seq).toBe(1);
});
