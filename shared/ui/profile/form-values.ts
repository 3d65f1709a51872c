import { formatTime } from '#shared/domain/format.ts';
import { dayInFigures } from '#shared/domain/input/date.ts';
import { formatHeight, parseHeight } from '#shared/domain/input/height.ts';
import type { Language } from '#shared/domain/languages.ts';
import { STATES } from '#shared/domain/states.ts';
import { formatIncome } from '#shared/domain/income.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import {
  ANSWER_GROUPS,
  FIELDS,
  fieldsOf,
  type AnswerGroup,
  type DetailField,
  type DetailsGroup,
  type Field,
} from '#shared/profile/fields.ts';
import { OWN_KEYS, type OwnAnswers, type OwnKey } from '#shared/profile/own-fields.ts';

export type AnswerName = DetailField | OwnKey;
export type DetailPath = `${AnswerGroup}.${AnswerName}`;
export const fieldPath = ({ group, name }: { group: AnswerGroup; name: AnswerName }): DetailPath =>
  `${group}.${name}`;

/** The owners' fields are asked at the end of this group, which every profile starts with. */
export const ASKS_OWN_FIELDS: DetailsGroup = 'personalDetails';
/** A form holds every possible key, so that it need not wait to learn which are in use. */
const OWN_ANSWERS = OWN_KEYS.map((name) => ({ group: 'ownFields' as const, name }));

type StoredValue = string | number | null | undefined;
/** Whole, partial or shown details, as the API answers them. */
export type StoredDetails = {
  [Group in DetailsGroup]?: Partial<Record<DetailField | 'heightCm' | 'incomeText', StoredValue>>;
} & { ownFields?: OwnAnswers };

/** A field's value, as it is stored. `undefined` if the details do not carry it. */
export const storedValue = (details: StoredDetails, { group, name }: Field) =>
  (name === 'income' ? details[group]?.incomeText : undefined) ??
  details[group]?.[name === 'height' ? 'heightCm' : name];

/** What one group's inputs hold. `null` means that the opt-out is ticked. */
export type GroupValues = Partial<Record<AnswerName, string | null>>;
export type DetailsValues = { [Group in AnswerGroup]?: GroupValues };

/** 164 cm is shown as 5′5″, which would be saved again as 165 cm. Such a height stays metric. */
function heightText(cm: number): string {
  const readBack = parseHeight(formatHeight(cm));
  return readBack.ok && readBack.value === cm ? formatHeight(cm) : `${cm} cm`;
}

function asTyped({ kind, optOut }: Field, value: StoredValue, language: Language): string | null {
  if (value === undefined) return '';
  if (value === null) return optOut ? null : '';
  const text = String(value);
  if (kind === 'date') return dayInFigures(text);
  if (kind === 'time') return formatTime(text, language);
  if (kind === 'income') return formatIncome(value);
  return kind === 'height' ? heightText(Number(value)) : text;
}

/** Saved details as a person would type them, so that saving them again changes nothing. */
export function formValues(
  groups: readonly DetailsGroup[],
  details: StoredDetails,
  language: Language,
): DetailsValues {
  const inIndia = !isAbroad({ country: details.addressDetails?.country?.toString() });
  const startingValue = ({ kind }: Field) => (kind === 'state' && inIndia ? STATES[0] : undefined);
  function typed(field: Field) {
    const stored = storedValue(details, field);
    return asTyped(field, stored === undefined ? startingValue(field) : stored, language);
  }
  const valuesOf = (group: DetailsGroup) =>
    Object.fromEntries(fieldsOf(group).map((field) => [field.name, typed(field)]));
  const values = Object.fromEntries(groups.map((group) => [group, valuesOf(group)]));
  if (!groups.includes(ASKS_OWN_FIELDS)) return values;
  const own = OWN_KEYS.map((key) => [key, details.ownFields?.[key] ?? ''] as const);
  return { ...values, ownFields: Object.fromEntries(own) };
}

/** The values that differ from `before`, or `undefined` if none does. */
export function changedValues(
  before: DetailsValues,
  now: DetailsValues,
): DetailsValues | undefined {
  const changes: DetailsValues = {};
  for (const { group, name } of [...FIELDS, ...OWN_ANSWERS]) {
    const value = now[group]?.[name];
    if (value !== before[group]?.[name]) (changes[group] ??= {})[name] = value;
  }
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** Only the groups of `values`, with `changes` laid over them. */
export function withChanges(values: DetailsValues, changes: DetailsValues = {}): DetailsValues {
  const groups = ANSWER_GROUPS.filter((group) => values[group]);
  return Object.fromEntries(
    groups.map((group) => [group, { ...values[group], ...changes[group] }]),
  );
}
