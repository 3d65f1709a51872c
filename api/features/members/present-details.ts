import type {
  EveryAnswer,
  ImportedDetails,
  ShownDetails,
  WholeDetails,
} from '#shared/contracts/records/details-view.ts';
import { shapeOf } from '#shared/contracts/schema/input.ts';
import { feetInches } from '#shared/domain/input/height.ts';
import { incomeSpan, type Income } from '#shared/domain/income.ts';
import { shownOfGroup, shownValue } from '#shared/profile/audience.ts';
import { partialGroups, wholeGroups, type PartialDetails } from '#shared/profile/completeness.ts';
import { VIEWS, type View } from '#shared/profile/entry.ts';
import {
  DETAILS_GROUPS,
  FIELD,
  fieldsOf,
  isNeverNull,
  valueIn,
  type DetailField,
} from '#shared/profile/fields.ts';
import { shownAnswers } from '#shared/profile/own-fields.ts';
import type { Scope } from '#api/platform/services.ts';
import { readOwnFields } from './additions.ts';
import { fullNameOf } from './details.ts';

const EVERY_FIELD = shapeOf(DETAILS_GROUPS, (group) => fieldsOf(group).map(({ name }) => name));
export const SHOWN_FIELDS = shapeOf(VIEWS, (view) =>
  shapeOf(DETAILS_GROUPS, (group) => shownOfGroup(view, group)),
);

const presentIncome = (income: Income) =>
  typeof income === 'string' ? { income: incomeSpan(income).min, incomeText: income } : { income };

/** Each of these fields, with `null` for an optional one never answered, and what is answered beside them. */
function presentFields(
  details: PartialDetails,
  names: DetailField[],
  read: typeof valueIn | typeof shownValue,
) {
  const fields: Record<string, unknown> = {};
  for (const name of names) {
    const value = read(details, name) ?? null;
    if (value !== null || !isNeverNull(FIELD[name])) fields[name] = value;
  }
  if (fields.firstName) fields.fullName = fullNameOf(details);
  if (typeof fields.height === 'number') {
    fields.heightCm = fields.height;
    fields.height = feetInches(fields.height);
  }
  if (typeof fields.income === 'string') Object.assign(fields, presentIncome(fields.income));
  return fields;
}

export function presentWholeDetails(stored: PartialDetails): WholeDetails {
  const details = wholeGroups(stored);
  const groups = shapeOf(
    DETAILS_GROUPS,
    (group) => details[group] && presentFields(details, EVERY_FIELD[group], valueIn),
  );
  return { ...groups, ownFields: details.ownFields } as WholeDetails;
}

export function presentShownDetails(stored: PartialDetails, view: View): ShownDetails {
  const details = { partnerpreferences: {}, ...stored };
  return shapeOf(DETAILS_GROUPS, (group) =>
    details[group] ? presentFields(details, SHOWN_FIELDS[view][group], shownValue) : {},
  );
}

/** The answers to the owners' fields that belong on a profile's page, if there are any. */
export async function presentOwnAnswers(scope: Scope, { ownFields }: PartialDetails) {
  const shown = ownFields && shownAnswers(await readOwnFields(scope), ownFields);
  return shown && Object.keys(shown).length > 0 ? shown : undefined;
}

export function presentImportedDetails(details: PartialDetails): ImportedDetails | null {
  const partial = partialGroups(details);
  if (Object.keys(partial).length === 0) return null;
  const { personalDetails, basicDetails, ...others } = partial;
  const { height, income, ...basic } = basicDetails ?? {};
  return {
    ...others,
    personalDetails: personalDetails && {
      ...personalDetails,
      fullName: fullNameOf(partial) || undefined,
    },
    basicDetails: basicDetails && {
      ...basic,
      ...(income == null ? { income } : presentIncome(income)),
      ...(height && { height: feetInches(height), heightCm: height }),
    },
  };
}

/** A group that is not whole has only what was answered, as `null` there is an answer. */
export function presentEveryAnswer(details: PartialDetails): EveryAnswer | null {
  if (Object.keys(details).length === 0) return null;
  const [whole, partial] = [presentWholeDetails(details), presentImportedDetails(details)];
  const groups = Object.entries(whole).filter(([, group]) => group);
  return { ...partial, ...Object.fromEntries(groups) };
}
