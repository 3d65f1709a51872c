import type { Language } from './languages.ts';

/** What an owner may write in place of the built-in texts, and the most characters of each. */
export const WORDS_LENGTH = { headline: 80, about: 4000, hours: 200, refund: 6000 } as const;
export type WordsName = keyof typeof WORDS_LENGTH;
export const WORDS_NAMES = Object.keys(WORDS_LENGTH) as WordsName[];

export const STORY_LIMITS = { couple: 80, text: 800, stories: 30 } as const;

/** One text as an owner wrote it. Any language may be blank. */
export type Translations = Partial<Record<Language, string | null>>;

/** Hindi and Marathi share a script, so each stands in for the other before English does. */
const STAND_INS: Record<Language, Language[]> = {
  en: ['en', 'mr', 'hi'],
  hi: ['hi', 'mr', 'en'],
  mr: ['mr', 'hi', 'en'],
};

/** What a reader of `wanted` is shown. It is `null` only if every language is blank. */
export function shownIn(translations: Translations, wanted: Language) {
  for (const language of STAND_INS[wanted]) {
    const text = translations[language];
    if (text) return { text, language };
  }
  return null;
}
