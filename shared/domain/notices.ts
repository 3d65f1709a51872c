import { LANGUAGES, type Language } from './languages.ts';

export const NOTICE_KINDS = ['rules', 'breach', 'other'] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export interface Wording {
  subject: string;
  body: string;
}
export type Wordings = Partial<Record<Language, Wording>>;

/** A template marks what the owner has to fill in as [[this]]. */
export const hasBlanks = (text: string) => text.includes('[[') || text.includes(']]');

/** A reader whose language was left out gets the first that was written. */
export function wordingFor(wordings: Wordings, language: Language): Wording | undefined {
  return [language, ...LANGUAGES].map((each) => wordings[each]).find(Boolean);
}
