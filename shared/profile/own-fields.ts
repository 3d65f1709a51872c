// The fields that a site's owners add to the profile. Their answers are one more group of details.
import type { Language } from '#shared/domain/languages.ts';
import { findNamed, nameIn, type Named } from './named.ts';

/** What is removed is kept, so that its answers keep their meaning. It counts only in `inAll`. */
export const MOST_OWN_FIELDS = { inUse: 10, inAll: 40 };
export const MOST_OWN_CHOICES = { inUse: 50, inAll: 100 };
export const LEAST_OWN_CHOICES = 2;
export const OWN_ANSWER_LENGTH = 200;

export const OWN_FIELD_KINDS = ['text', 'choice'] as const;

/** A new field takes the next key. None is used twice. */
export type OwnKey = `own${number}`;
export const OWN_KEYS = Array.from(
  { length: MOST_OWN_FIELDS.inAll },
  (_, index): OwnKey => `own${index + 1}`,
);
export const isOwnKey = (name: string): name is OwnKey => /^own\d+$/.test(name);

export const isChoiceKey = (answer: string) => /^choice\d+$/.test(answer);

export interface OwnChoice extends Named {
  key: string;
  removed: boolean;
}

export interface OwnField extends Named {
  key: OwnKey;
  /** A change must quote it, and is refused if another came first. */
  version: number;
  kind: (typeof OWN_FIELD_KINDS)[number];
  /** Once false it stays false, because members have answered on that promise. */
  shown: boolean;
  removed: boolean;
  /** Those in use come first. */
  choices: OwnChoice[];
}

/** Free text, or a choice's key. */
export type OwnAnswers = Partial<Record<OwnKey, string | null>>;

export const isInUse = ({ removed }: { removed: boolean }) => !removed;

/** Other members see its answers, and can filter by them. */
export const isShown = ({ shown, removed }: OwnField) => shown && !removed;

export const ownFieldOf = (fields: readonly OwnField[], key: string) =>
  fields.find((field) => field.key === key);

/** The choice that has this key, or this name in any language. */
export const ownChoiceOf = ({ choices }: OwnField, given: string) =>
  choices.find(({ key }) => key === given) ?? findNamed(choices, given);

/** What to store for a new answer, or nothing if the field does not offer it. */
export function storedAnswer(field: OwnField, given: string): string | undefined {
  if (field.kind === 'text') return given;
  const choice = ownChoiceOf(field, given);
  return choice?.removed ? undefined : choice?.key;
}

export function answerLabel(field: OwnField, answer: string, language: Language): string {
  const choice = field.choices.find(({ key }) => key === answer);
  return choice ? nameIn(choice, language) : answer;
}

/** Those of the fields that have an answer, each with it. */
export const answered = (fields: readonly OwnField[], answers: OwnAnswers = {}) =>
  fields.flatMap((field) => {
    const answer = answers[field.key];
    return answer ? [{ field, answer }] : [];
  });

export const shownAnswers = (fields: readonly OwnField[], answers?: OwnAnswers): OwnAnswers =>
  Object.fromEntries(
    answered(fields.filter(isShown), answers).map(({ field, answer }) => [field.key, answer]),
  );
