import { bareLetters } from '#shared/domain/input/clean.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';

const LANGUAGE_NAMES: Record<Language, RegExp> = {
  en: /^(?:en|eng|english|इंग्रजी|इंग्लिश|अंग्रेजी)$/,
  hi: /^(?:hi|hin|hindi|हिंदी|हिन्दी)$/,
  mr: /^(?:mr|mar|marathi|मराठी)$/,
};

export const languageIn = (text: string) =>
  LANGUAGES.find((language) => LANGUAGE_NAMES[language].test(bareLetters(text)));
