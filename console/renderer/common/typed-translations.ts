import { shapeOf } from '#shared/contracts/schema/input.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import type { Translations } from '#shared/domain/own-words.ts';

/** A text as a form holds it, with one box for each language. */
export type Typed = Record<Language, string>;

export const asTyped = (translations: Translations = {}): Typed =>
  shapeOf(LANGUAGES, (language) => translations[language] ?? '');
