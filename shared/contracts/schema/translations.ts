import { LANGUAGES } from '#shared/domain/languages.ts';
import { body, optional, shapeOf, type Kind } from './input.ts';
import { record, text } from './output.ts';

/** One text as an owner sends it. Any language may be left out. */
export const inEachLanguage = (of: Kind<string>) => body(shapeOf(LANGUAGES, () => optional(of)));

/** One text as an owner wrote it. `shownIn` picks the language that a reader gets. */
export const translations = record(shapeOf(LANGUAGES, () => text.nullable().optional()));
