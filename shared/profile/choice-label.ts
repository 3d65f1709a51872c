import {
  choiceKey,
  DIETS,
  GENDERS,
  MANAGED_BY,
  MANGAL,
  MARRIAGE_STATUSES,
} from '#shared/domain/choices.ts';
import { STATES } from '#shared/domain/states.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import type { DetailField } from './fields.ts';

/** Every value that has a label in the `choices` texts. */
export const LABELLED_CHOICES = {
  gender: GENDERS,
  marriageStatus: MARRIAGE_STATUSES,
  managedBy: MANAGED_BY,
  diet: DIETS,
  mangal: MANGAL,
  state: STATES,
  ...SUGGESTIONS,
};
export type ChoiceKind = keyof typeof LABELLED_CHOICES;

type Translate = (key: string, options: { defaultValue: string }) => string;

/** A listed value in the reader's language. A free entry stays as typed and never reaches i18next. */
export function choiceLabel(t: Translate, kind: DetailField, value: string): string {
  const listed: readonly string[] = LABELLED_CHOICES[kind as ChoiceKind] ?? [];
  if (!listed.includes(value)) return value;
  return t(`choices:${choiceKey(kind, value)}`, { defaultValue: value });
}
