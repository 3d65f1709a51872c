import { bareLetters, plainText } from '#shared/domain/input/clean.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { shownIn, type Translations } from '#shared/domain/own-words.ts';

/** Something that an owner has named, in at least one language. */
export interface Named {
  names: Translations;
}

export const NAME_LENGTH = 60;

export const nameIn = ({ names }: Named, language: Language) =>
  shownIn(names, language)?.text ?? '';

export const namesOf = ({ names }: Named): string[] => [
  ...new Set(LANGUAGES.flatMap((language) => names[language] || [])),
];

/** Ignores case, spacing and the marks of plain punctuation, but tells "A+" from "A-". */
export const nameKey = (name: string) =>
  bareLetters(name) +
    (plainText(name)
      .match(/[+<>]|-$|\d[.-](?=\d)/g)
      ?.join('')
      .replace(/\d/g, '') ?? '') || name;

export function findNamed<Item extends Named>(items: readonly Item[], name: string) {
  const key = nameKey(name);
  return items.find((item) => namesOf(item).some((each) => nameKey(each) === key));
}
