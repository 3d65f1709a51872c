import { isAbroad } from '#shared/domain/places/countries.ts';
import { keepsHoroscopes } from '#shared/domain/religions.ts';
import type { PartialDetails } from './completeness.ts';
import type { Circumstance } from './entry.ts';
import { FIELDS, valueIn, type DetailField, type Field } from './fields.ts';

/** Gives a field's answer, from a form or from saved details. It is empty if there is none. */
export type AnswerTo = (name: DetailField) => string;

export const answersIn =
  (details: Parameters<typeof valueIn>[0]): AnswerTo =>
  (name) =>
    String(valueIn(details, name) ?? '');

const isSome = (answer: string) => answer !== '' && answer !== 'none';
const isForeign = (country: string) => country !== '' && isAbroad({ country });

const HOLDS: Record<Circumstance, (answerTo: AnswerTo) => boolean> = {
  marriedBefore: (answerTo) =>
    ['Divorced', 'Widowed', 'Separated'].includes(answerTo('marriageStatus')),
  hasChildren: (answerTo) => isSome(answerTo('children')),
  hasDisability: (answerTo) => isSome(answerTo('disability')),
  livesOrWorksAbroad: (answerTo) => [answerTo('country'), answerTo('workCountry')].some(isForeign),
  keepsHoroscopes: (answerTo) => keepsHoroscopes(answerTo('religion')),
};

/** A field that is not asked has no empty input or line. An answer to it is still kept and shown. */
export const isAsked = ({ askedIf }: Field, answerTo: AnswerTo) =>
  !askedIf || HOLDS[askedIf](answerTo);

export const FOLLOW_UPS = FIELDS.filter(({ followUp }) => followUp);

/** Whether the change takes away the reason for which the field was asked. */
export const stopsBeingAsked = (field: Field, before: PartialDetails, after: PartialDetails) =>
  isAsked(field, answersIn(before)) && !isAsked(field, answersIn(after));

export const withAnswer = (
  details: PartialDetails,
  { group, name }: Field,
  value: string | number | null,
): PartialDetails => ({ ...details, [group]: { ...details[group], [name]: value } });

/** Clears a follow-up whose reason has gone, unless the same change answers it afresh. */
export const withoutOutdated = (before: PartialDetails, after: PartialDetails) =>
  FOLLOW_UPS.reduce((details, field) => {
    const value = valueIn(details, field.name);
    const carriedOver = value && value === valueIn(before, field.name);
    return carriedOver && stopsBeingAsked(field, before, details)
      ? withAnswer(details, field, null)
      : details;
  }, after);
