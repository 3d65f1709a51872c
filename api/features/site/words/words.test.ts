import { expect } from 'vitest';
import { WORDS_LENGTH } from '#shared/domain/own-words.ts';
import { staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const save = (owner, name, version, translations) =>
  owner.call('/admin/site/words/save', { [name]: { version, translations } });

test("a blank language shows the owner's text in another, never the built-in one", async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  const refunds = () =>
    Promise.all(
      ['en', 'hi', 'mr'].map(async (language) => {
        const { refund } = await site.visitor.must('/site/words', { language });
        return refund && `${refund.language} ${refund.text}`;
      }),
    );
  expect(await refunds()).toEqual([null, null, null]);

  const en = 'Half back <b>in 7 days</b>.\n\nAsk {{name}}.';
  await save(owner, 'refund', 0, { en: ` ${en.replace('\n\n', '\r\n\r\n\r\n')}\u200b ` });
  expect(await refunds()).toEqual([`en ${en}`, `en ${en}`, `en ${en}`]);
  await save(owner, 'refund', 1, { mr: 'निम्मे परत' });
  expect(await refunds()).toEqual([`en ${en}`, 'mr निम्मे परत', 'mr निम्मे परत']);
  await save(owner, 'refund', 2, { en: ' ', mr: '' });
  expect(await refunds()).toEqual([null, null, null]);

  const { events } = await owner.must('/admin/audit', { action: 'wordsChanged' });
  expect(events.map(({ detail }) => detail).toReversed()).toEqual(
    [
      ['en', '', en],
      ['mr', '', 'निम्मे परत'],
      ['en', en, ''],
      ['mr', 'निम्मे परत', ''],
    ].map(([reason, from, to]) => ({ subject: 'refund', reason, from, to })),
  );

  await save(owner, 'headline', 0, { hi: 'रिश्ते\nभरोसे के' });
  expect((await site.visitor.must('/site')).words.mr).toEqual({
    headline: { text: 'रिश्ते भरोसे के', language: 'hi' },
    hours: null,
  });
});

test('of two owners at once one is refused, unless they change different texts', async ({
  site,
}) => {
  const owners = [await staffMember(site, 'owner'), await staffMember(site, 'owner')];
  for (const version of [0, 1]) {
    const answers = await Promise.all(
      owners.map((owner, n) => save(owner, 'about', version, { en: `About ${version} ${n}` })),
    );
    const codes = answers.map(({ code }) => code);
    expect(codes.filter(Boolean)).toEqual(['SETTINGS_CHANGED']);
    const { about } = await site.visitor.must('/site/words', { language: 'en' });
    expect(about.text).toBe(`About ${version} ${codes.indexOf(undefined)}`);
  }
  const apart = ['hours', 'headline'].map((name, n) => save(owners[n], name, 0, { en: 'Open' }));
  expect((await Promise.all(apart)).map(({ status }) => status)).toEqual([200, 200]);
});

test('each text may be as long as its limit in every language, and no longer', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  for (const [name, most] of Object.entries(WORDS_LENGTH)) {
    const text = 'क'.repeat(most);
    const { fields } = await save(owner, name, 0, { mr: `${text}क` });
    expect(Object.keys(fields)).toEqual([`${name}.translations.mr`]);
    const translations = { en: text, hi: text, mr: text };
    const { data } = await save(owner, name, 0, translations);
    expect(data.words[name]).toEqual({ version: 1, translations });
  }
});
