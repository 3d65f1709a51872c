import { expect } from 'vitest';
import { STORY_LIMITS } from '#shared/domain/own-words.ts';
import { unzip } from '#api/testing/member-with-everything.ts';
import { member, PASSWORD, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const SAVE = '/admin/site/stories/save';
const WORDS = { couple: { en: 'Gauri and Ninad' }, story: { mr: 'जूनमध्ये भेटलो.' } };
const agreement = { by: 'paper', on: '9/3/2027' };

async function shownOn({ visitor }) {
  const { stories } = await visitor.must('/site/words', { language: 'hi' });
  expect((await visitor.must('/site')).hasStories).toBe(stories.length > 0);
  return stories.map(({ couple, story }) => `${couple.text}: ${story.text}`);
}

test('a story shows only while the couple have agreed to its present words', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const [{ id }] = (await owner.must(SAVE, WORDS)).stories;
  expect(await shownOn(site)).toEqual([]);

  const { stories } = await owner.must(SAVE, { ...WORDS, id, version: 1, agreement });
  const recordedBy = expect.any(String);
  expect(stories[0].agreement).toEqual({ by: 'paper', on: '2027-03-09', recordedBy });
  expect(await shownOn(site)).toEqual(['Gauri and Ninad: जूनमध्ये भेटलो.']);
  await owner.must(SAVE, { ...WORDS, story: { en: 'Other words' }, id, version: 2 });
  expect(await shownOn(site)).toEqual([]);

  await owner.must(SAVE, { ...WORDS, id, version: 3, agreement });
  await owner.must('/admin/site/stories/takeDown', { id });
  // An owner who had the form open cannot put it back up unawares.
  const late = { ...WORDS, id, version: 4, agreement };
  expect((await owner.call(SAVE, late)).code).toBe('SETTINGS_CHANGED');
  expect(await shownOn(site)).toEqual([]);

  expect((await owner.must('/admin/site/stories/remove', { id })).stories).toEqual([]);
  expect((await owner.call(SAVE, late)).code).toBe('NOT_FOUND');
  const { events } = await owner.must('/admin/audit');
  expect(events.flatMap(({ action }) => /^story(.+)/.exec(action)?.[1] ?? []).join(' ')).toBe(
    'Removed TakenDown Published TakenDown Published Drafted',
  );
  expect(JSON.stringify(events)).not.toContain('Gauri');
});

test("a story is in a member's download, and is erased with their account", async ({ site }) => {
  const [owner, she] = [await staffMember(site, 'owner'), await member(site, 'unpaid')];
  const { profileNumber } = await she.must('/user/info');
  await owner.must(SAVE, { ...WORDS, agreement, secondProfile: profileNumber.toLowerCase() });
  expect((await unzip(she, '/user/downloadData')).json).toContain('Gauri and Ninad');

  await she.must('/user/deleteUserProfile', { password: PASSWORD });
  expect((await owner.must('/admin/site/words')).stories).toEqual([]);
  const { fields } = await owner.call(SAVE, { ...WORDS, firstProfile: profileNumber });
  expect(fields).toEqual({ firstProfile: 'No member has this profile number' });
});

test('a story with a gap, or one too many, is refused with the reason', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  for (const [field, change] of Object.entries({
    'couple.en': { couple: { en: ' ' } },
    'story.en': { story: {} },
    'agreement.by': { agreement: { on: agreement.on } },
    'agreement.on': { agreement: { ...agreement, on: '11/3/2027' } },
  })) {
    expect(Object.keys((await owner.call(SAVE, { ...WORDS, ...change })).fields)).toEqual([field]);
  }
  for (let count = 0; count < STORY_LIMITS.stories; count++) await owner.must(SAVE, WORDS);
  expect((await owner.call(SAVE, WORDS)).data.message).toContain('30 stories');
});
