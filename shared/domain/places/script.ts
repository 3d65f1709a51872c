import type { Language } from '../languages.ts';

/** Whether any of the text is in a script other than the one that this language's readers use. */
export const isInOtherScript = (language: Language, text: string) =>
  (language === 'en' ? /\p{Script=Devanagari}/u : /\p{Script=Latin}/u).test(text);
