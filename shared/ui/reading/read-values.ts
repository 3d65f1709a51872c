// What a biodata says, in the terms of a details form.
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { kindOf } from '#shared/contracts/schema/profile-fields.ts';
import type { Language } from '#shared/domain/languages.ts';
import { STATES } from '#shared/domain/states.ts';
import { DETAILS_GROUPS, FIELD, FIELDS, type Field } from '#shared/profile/fields.ts';
import {
  formValues,
  storedValue,
  type DetailsValues,
  type StoredDetails,
} from '../profile/form-values.ts';

type Typed = string | null | undefined;

/** A reading without its original and portrait, which are too large to keep with a draft. */
export type Findings = Omit<BiodataReading, 'original' | 'portrait'>;

export function findingsOf(reading: BiodataReading): Findings {
  const { userDetails, mobileNumbers, unsure, unread, sources } = reading;
  return { userDetails, mobileNumbers, unsure, unread, sources };
}

export const typedIn = (values: DetailsValues, { group, name }: Field) => values[group]?.[name];

/** The values that `valueOf` gives, under their groups. */
export function valuesBy(valueOf: (field: Field) => Typed): DetailsValues {
  const values: DetailsValues = {};
  for (const field of FIELDS) {
    const value = valueOf(field);
    if (value !== undefined) (values[field.group] ??= {})[field.name] = value;
  }
  return values;
}

/** Only the answers that the details hold, as a person would type them. */
export function answersAsTyped(details: StoredDetails, language: Language): DetailsValues {
  const typed = formValues(DETAILS_GROUPS, details, language);
  return valuesBy((field) =>
    storedValue(details, field) === undefined || typedIn(typed, field) === ''
      ? undefined
      : typedIn(typed, field),
  );
}

/** The state that a form starts with is in no draft. Beside a typed place, it counts as typed too. */
export function withStartingState<Values extends DetailsValues>(typed: Values): Values {
  const address = typed.addressDetails;
  const hasPlace = address?.pincode ?? address?.district ?? address?.city;
  if (!hasPlace || address?.country) return typed;
  return { ...typed, addressDetails: { state: STATES[0], ...address } };
}

/**
 * What a biodata adds to a form: each value that was `read` and has not been `entered`. A form
 * starts with a state already chosen, which is emptied if the biodata's address names none.
 */
export function additions(read: DetailsValues, ...entered: DetailsValues[]): DetailsValues {
  return valuesBy((field) => {
    if (entered.some((values) => typedIn(values, field) !== undefined)) return undefined;
    const value = typedIn(read, field);
    return value === undefined && field === FIELD.state && read.addressDetails ? '' : value;
  });
}

/** 5'4 and 5′4″ are one answer. */
export function isSameAnswer(field: Field, one: Typed, other: Typed): boolean {
  if (!one || !other) return one === other;
  const [first, second] = [one, other].map((typed) => {
    const parsed = kindOf(field).parse(typed);
    return String(parsed.ok ? parsed.value : typed).toLowerCase();
  });
  return first === second;
}

export const sourceOf = ({ sources }: Findings, path: string) =>
  sources.find((source) => source.path === path)?.line;
