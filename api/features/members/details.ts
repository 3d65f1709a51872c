import { isDeepStrictEqual } from 'node:util';
import { ageOn } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Gender } from '#shared/domain/choices.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { withoutOutdated } from '#shared/profile/asked.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { ANSWER_GROUPS } from '#shared/profile/fields.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';

export const OLDEST_AGE = 100;

export function fullNameOf({ personalDetails: names }: PartialDetails): string {
  return [names?.firstName, names?.middleName, names?.lastName].filter(Boolean).join(' ');
}

export const isManagedByRelative = (details: PartialDetails) =>
  (details.personalDetails?.managedBy ?? 'self') !== 'self';

export function ageOf({ personalDetails }: PartialDetails, now: number): number | null {
  const born = personalDetails?.dateOfBirth;
  return born ? ageOn(born, dayInIndia(now)) : null;
}

type Saving = PartialDetails & { basicDetails?: { incomeText?: string | null } };

/** A program that knows only `income` sends back the rupees that it read for a range or a currency. */
function keepingIncome(stored: PartialDetails, given: Saving): PartialDetails {
  if (!given.basicDetails) return given;
  const { incomeText, ...basic } = given.basicDetails;
  const income = stored.basicDetails?.income;
  const unchanged = income && incomeText === undefined && basic.income === incomeSpan(income).min;
  return { ...given, basicDetails: unchanged ? { ...basic, income } : basic };
}

/** An address that names no country was checked as an Indian one. */
function withCountry(stored: PartialDetails, given: PartialDetails): PartialDetails {
  const { addressDetails: address } = given;
  const isIndian = address?.country === undefined && Boolean(address?.pincode ?? address?.state);
  return isIndian && isAbroad(stored.addressDetails)
    ? { ...given, addressDetails: { ...address, country: null } }
    : given;
}

/** A field that was left out keeps its value. */
export function mergeDetails(stored: PartialDetails, sent: Saving): PartialDetails {
  const given = withCountry(stored, keepingIncome(stored, sent));
  const merged = ANSWER_GROUPS.filter((group) => given[group]).map((group) => {
    const answers = Object.entries(given[group] ?? {}).filter(([, value]) => value !== undefined);
    return [group, { ...stored[group], ...Object.fromEntries(answers) }];
  });
  const groups = Object.fromEntries(merged) as PartialDetails;
  const details = withoutOutdated(stored, { ...stored, ...groups });

  // A program that knows nothing of padas must not leave an old one under a new nakshatra.
  const { basicDetails: basic } = details;
  const newNakshatra = basic?.nakshatra !== stored.basicDetails?.nakshatra;
  return basic?.pada && newNakshatra && given.basicDetails?.pada === undefined
    ? { ...details, basicDetails: { ...basic, pada: null } }
    : details;
}

/** Paths such as `basicDetails.income`. Empty and never answered are the same. */
export function changedFields(before: PartialDetails, after: PartialDetails): string[] {
  return ANSWER_GROUPS.flatMap((group) => {
    const was: Record<string, unknown> = before[group] ?? {};
    const is: Record<string, unknown> = after[group] ?? {};
    return Object.keys({ ...was, ...is })
      .filter((field) => !isDeepStrictEqual(was[field] ?? null, is[field] ?? null))
      .map((field) => `${group}.${field}`);
  });
}

/** Those of the changed fields that had an answer, unlike a gap that is filled. */
export function alteredFields(before: PartialDetails, changed: string[]): string[] {
  const answered = changedFields({}, before);
  return changed.filter((field) => answered.includes(field));
}

/** While the gender is not known, the lowest of the legal ages. */
export const leastAgeOf = ({ config: { minimumAge } }: Scope, gender: Gender | undefined) =>
  gender ? minimumAge[gender] : Math.min(...Object.values(minimumAge));

/** The rules that need today's date or the operator's settings, so the schema cannot hold them. */
export function checkBirthDate(scope: Scope, { personalDetails }: PartialDetails): void {
  if (!personalDetails?.dateOfBirth) return;
  const path = 'personalDetails.dateOfBirth';
  const today = dayInIndia(scope.now());
  if (personalDetails.dateOfBirth > today) throw invalidField(path, 'bornInFuture');
  const age = ageOn(personalDetails.dateOfBirth, today);
  const minimum = leastAgeOf(scope, personalDetails.gender);
  if (age > OLDEST_AGE) throw invalidField(path, 'bornTooLongAgo');
  if (age < minimum) throw invalidField(path, (t) => t('api-errors:tooYoung', { minimum }));
}
