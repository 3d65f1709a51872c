import type { LongWords } from '#shared/contracts/records/own-words.ts';
import { shapeOf } from '#shared/contracts/schema/input.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { shownIn, WORDS_NAMES } from '#shared/domain/own-words.ts';
import type { Scope } from '#api/platform/services.ts';
import { publishedStories } from '../stories/model.ts';
import { storiesForOwner, storiesIn } from '../stories/present.ts';
import { readWords } from './model.ts';

/** What is small enough to go into every page, in every language. */
export async function shortWords(scope: Scope) {
  const [{ headline, hours }, anyStory] = await Promise.all([
    readWords(scope, ['headline', 'hours']),
    publishedStories(scope).select('id').first(),
  ]);
  return {
    words: shapeOf(LANGUAGES, (language) => ({
      headline: shownIn(headline.translations, language),
      hours: shownIn(hours.translations, language),
    })),
    hasStories: anyStory !== undefined,
  };
}

export async function longWordsIn(scope: Scope, language: Language): Promise<LongWords> {
  const { about, refund } = await readWords(scope, ['about', 'refund']);
  return {
    about: shownIn(about.translations, language),
    refund: shownIn(refund.translations, language),
    stories: await storiesIn(scope, language),
  };
}

export const wordsForOwner = async (scope: Scope) => ({
  words: await readWords(scope, WORDS_NAMES),
  stories: await storiesForOwner(scope),
});
