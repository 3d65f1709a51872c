import type { DetailsGroup } from '#shared/contracts/records/details.ts';
import { formatRupees, formatTime } from '#shared/domain/format.ts';
import { dayInFigures } from '#shared/domain/input/date.ts';
import { formatHeight, parseHeight } from '#shared/domain/input/height.ts';
import type { Language } from '#shared/domain/languages.ts';
import { STATES } from '#shared/domain/states.ts';
import {
  DETAILS_GROUPS,
  FIELD_ORDER,
  storedValue,
  type DetailField,
  type StoredDetails,
  type StoredValue,
} from './detail-fields.ts';

/** What the inputs hold. `null` means that the opt-out is ticked. */
export type DetailsValues = {
  [Group in DetailsGroup]?: Partial<Record<DetailField, string | null>>;
};

/** Required fields with an opt-out box, such as "No middle name", and the key of the box's label. */
export const OPT_OUTS: Partial<
  Record<DetailField, 'noMiddleName' | 'notKnown' | 'notSaying' | 'notAvailable' | 'sameAddress'>
> = {
  middleName: 'noMiddleName',
  timeOfBirth: 'notKnown',
  caste: 'notSaying',
  subCaste: 'notSaying',
  bloodGroup: 'notKnown',
  motherMobileNumber: 'notAvailable',
  fatherMobileNumber: 'notAvailable',
  tempAddress: 'sameAddress',
};

/** 164 cm is shown as 5′5″, which would be saved again as 165 cm. Such a height stays metric. */
function heightText(cm: number): string {
  const readBack = parseHeight(formatHeight(cm));
  return readBack.ok && readBack.value === cm ? formatHeight(cm) : `${cm} cm`;
}

function asTyped(field: DetailField, value: StoredValue, language: Language): string | null {
  if (value === undefined) return field === 'state' ? STATES[0] : '';
  if (value === null) return field in OPT_OUTS ? null : '';
  const text = String(value);
  if (field === 'dateOfBirth') return dayInFigures(text);
  if (field === 'timeOfBirth') return formatTime(text, language);
  if (field === 'income') return formatRupees(Number(value));
  return field === 'height' ? heightText(Number(value)) : text;
}

/** Saved details as a person would type them, so that saving them again changes nothing. */
export function formValues(
  groups: readonly DetailsGroup[],
  details: StoredDetails,
  language: Language,
): DetailsValues {
  const valuesOf = (group: DetailsGroup) =>
    Object.fromEntries(
      FIELD_ORDER[group].map((field) => [
        field,
        asTyped(field, storedValue(details, group, field), language),
      ]),
    );
  return Object.fromEntries(groups.map((group) => [group, valuesOf(group)]));
}

/** The values that differ from `before`, or `undefined` if none does. */
export function changedValues(
  before: DetailsValues,
  now: DetailsValues,
): DetailsValues | undefined {
  const changes: DetailsValues = {};
  for (const group of DETAILS_GROUPS) {
    for (const field of FIELD_ORDER[group]) {
      const value = now[group]?.[field];
      if (value !== before[group]?.[field]) (changes[group] ??= {})[field] = value;
    }
  }
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** Only the groups of `values`, with `changes` laid over them. */
export function withChanges(values: DetailsValues, changes: DetailsValues = {}): DetailsValues {
  const groups = DETAILS_GROUPS.filter((group) => values[group]);
  return Object.fromEntries(
    groups.map((group) => [group, { ...values[group], ...changes[group] }]),
  );
}
