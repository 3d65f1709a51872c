import { isDeepStrictEqual } from 'node:util';
import type { Details, DetailsGroup } from '#shared/contracts/records/details.ts';
import { ageOn } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';

const REQUIRED_GROUPS = [
  'personalDetails',
  'basicDetails',
  'familyDetails',
  'addressDetails',
] as const;
const GROUPS: readonly DetailsGroup[] = [...REQUIRED_GROUPS, 'partnerpreferences'];
export const OLDEST_AGE = 100;

export const hasAllDetails = (details: Details) => REQUIRED_GROUPS.every((group) => details[group]);

interface Person {
  personalDetails?: Partial<Details['personalDetails']>;
}

export function fullNameOf({ personalDetails: names }: Person): string {
  return [names?.firstName, names?.middleName, names?.lastName].filter(Boolean).join(' ');
}

export const isManagedByRelative = ({ personalDetails }: Person) =>
  (personalDetails?.managedBy ?? 'self') !== 'self';

export function ageOf({ personalDetails }: Person, now: number): number | null {
  const born = personalDetails?.dateOfBirth;
  return born ? ageOn(born, dayInIndia(now)) : null;
}

/** Lays the given groups over the stored ones. A field that was left out keeps its value. */
export function mergeDetails(stored: Details, given: Details): Details {
  const merged = GROUPS.filter((group) => given[group]).map((group) => {
    const answers = Object.entries(given[group] ?? {}).filter(([, value]) => value !== undefined);
    return [group, { ...stored[group], ...Object.fromEntries(answers) }];
  });
  const details = { ...stored, ...(Object.fromEntries(merged) as Details) };

  // A program that knows nothing of padas must not leave an old one under a new nakshatra.
  const { basicDetails: basic } = details;
  const newNakshatra = basic?.nakshatra !== stored.basicDetails?.nakshatra;
  return basic?.pada && newNakshatra && given.basicDetails?.pada === undefined
    ? { ...details, basicDetails: { ...basic, pada: null } }
    : details;
}

/** Paths such as `basicDetails.income`. Empty and never answered count as the same. */
export function changedFields(before: Details, after: Details): string[] {
  return GROUPS.flatMap((group) => {
    const was: Record<string, unknown> = before[group] ?? {};
    const is: Record<string, unknown> = after[group] ?? {};
    return Object.keys({ ...was, ...is })
      .filter((field) => !isDeepStrictEqual(was[field] ?? null, is[field] ?? null))
      .map((field) => `${group}.${field}`);
  });
}

/** The rules that need today's date or the operator's settings, so the schema cannot hold them. */
export function checkBirthDate({ config, now }: Scope, { personalDetails }: Details): void {
  if (!personalDetails) return;
  const path = 'personalDetails.dateOfBirth';
  const today = dayInIndia(now());
  if (personalDetails.dateOfBirth > today) throw invalidField(path, 'bornInFuture');
  const age = ageOn(personalDetails.dateOfBirth, today);
  const minimum = config.minimumAge[personalDetails.gender];
  if (age > OLDEST_AGE) throw invalidField(path, 'bornTooLongAgo');
  if (age < minimum) throw invalidField(path, (t) => t('api-errors:tooYoung', { minimum }));
}
