import { bareLetters, plainText } from '#shared/domain/input/clean.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';

/** Something that an owner has named, in at least one language. */
export interface Named {
  names: Partial<Record<Language, string | null>>;
}

export const NAME_LENGTH = 60;

/** Hindi and Marathi share a script, so each stands in for the other before English does. */
const STAND_INS: Record<Language, Language[]> = {
  en: ['en', 'mr', 'hi'],
  hi: ['hi', 'mr', 'en'],
  mr: ['mr', 'hi', 'en'],
};

export const nameIn = ({ names }: Named, language: Language) =>
  STAND_INS[language].map((each) => names[each]).find(Boolean) ?? '';

export const namesOf = ({ names }: Named): string[] => [
  ...new Set(LANGUAGES.flatMap((language) => names[language] || [])),
];

/** Ignores case, spacing and the marks of plain punctuation, but tells "A+" from "A-". */
export const nameKey = (name: string) =>
  bareLetters(name) +
    (plainText(name)
      .match(/[+<>]|-$|(?<=\d)[.-](?=\d)/g)
      ?.join('') ?? '') || name;

export function findNamed<Item extends Named>(items: readonly Item[], name: string) {
  const key = nameKey(name);
  return items.find((item) => namesOf(item).some((each) => nameKey(each) === key));
}
