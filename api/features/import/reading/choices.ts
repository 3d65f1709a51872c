import { choiceLabel, labelledChoices } from '#shared/profile/choice-label.ts';
import { bareLetters } from '#shared/domain/input/clean.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { FIELD, type DetailField } from '#shared/profile/fields.ts';
import { textsIn } from '#api/platform/texts.ts';

function buildIndex(field: DetailField): Map<string, string> {
  const translations = LANGUAGES.map(textsIn);
  return new Map(
    labelledChoices(field).flatMap((value) =>
      [
        value,
        ...translations.map((t) => choiceLabel(t, field, value)),
        ...(FIELD[field].spellings?.[value]?.split(', ') ?? []),
      ].map((name) => [bareLetters(name), value]),
    ),
  );
}

const indexes: Partial<Record<DetailField, Map<string, string>>> = {};

/** The listed value that a text names, in any of the three languages. */
export const choiceIn = (field: DetailField, text: string) =>
  (indexes[field] ??= buildIndex(field)).get(bareLetters(text));

const LANGUAGE_NAMES: Record<Language, RegExp> = {
  en: /^(?:en|eng|english|इंग्रजी|इंग्लिश|अंग्रेजी)$/,
  hi: /^(?:hi|hin|hindi|हिंदी|हिन्दी)$/,
  mr: /^(?:mr|mar|marathi|मराठी)$/,
};

export const languageIn = (text: string) =>
  LANGUAGES.find((language) => LANGUAGE_NAMES[language].test(bareLetters(text)));
