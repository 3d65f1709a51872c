import { hash } from 'node:crypto';
import { shapeOf } from '#shared/contracts/schema/input.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { READING_REVISION } from '#shared/domain/reading/reader.ts';
import { shownValue } from '#shared/profile/audience.ts';
import { keysAsked } from '#shared/profile/keys.ts';
import { VALUE_FIELDS } from '#shared/profile/search.ts';
import { moonCode } from '#api/domain/horoscope/moon-code.ts';
import { dayCode } from './day-code.ts';
import { CARD_COLUMNS, summaryOf } from '../card-details.ts';
import { renewalDays, stageIndex, stageReached } from '../eligibility.ts';
import { deskGenderOf, listedGenderOf } from '../listing.ts';
import type { MemberFields } from '../model.ts';
import { mainPhoneOf } from '../numbers.ts';
import { hasNoSignIn, hasOfficeConsent, isOfficeRun } from '../office-run.ts';
import { ownTerms } from '../own-filters.ts';
import { SHOWN_FIELDS } from '../present-details.ts';
import { isMust, wishesOf } from '../wishes.ts';
import { fieldKeysHeld, FIGURE_FIELDS } from './field-keys.ts';
import { NONE } from './number-column.ts';
import { joinKeys } from './text-column.ts';

// Every column of the index, as a function of the member. A new one needs no migration.

/** Raise it when a column that keeps its name would give the same member another value. */
const CODING_REVISION = 1;

type Columns<Value> = Record<string, (member: MemberFields) => Value | null | undefined>;

const ifGiven = <Given, Value>(given: Given | null | undefined, of: (given: Given) => Value) =>
  given === null || given === undefined ? null : of(given);

const lowerCase = (text: string | null | undefined) => text?.toLowerCase();

/** Facts that share one column, since each column takes a megabyte for a million members. */
function standingOf(member: MemberFields): string[] {
  const officeRun = isOfficeRun(member);
  const facts = {
    married: member.marriedAt !== null,
    remark: member.remark !== null && member.marriedAt === null,
    noSignIn: hasNoSignIn(member),
    'consent missing': officeRun && member.officeConsent === null,
    'consent given': officeRun && hasOfficeConsent(member),
    'consent withdrawn': officeRun && member.officeConsent === 'withdrawn',
  };
  return Object.entries(facts).flatMap(([key, holds]) => (holds ? key : []));
}

const NUMBERS = {
  stage: (member) => stageIndex(stageReached(member)),
  joinedAt: ({ joinedAt }) => joinedAt,
  submittedAt: ({ submittedAt }) => submittedAt,
  approvedAt: ({ approvedAt }) => approvedAt,
  activeAt: ({ activeAt }) => activeAt,
  paidUntil: ({ paidUntil }) => paidUntil,
  renewalDays: (member) => Math.floor(renewalDays(member)),
  indianMobile: (member) => ifGiven(/^\d{10}$/.exec(mainPhoneOf(member) ?? '')?.[0], Number),
  birthDay: ({ details }) => ifGiven(details.personalDetails?.dateOfBirth, dayCode),
  ...shapeOf(
    FIGURE_FIELDS,
    (name) =>
      ({ details }: MemberFields) =>
        ifGiven(shownValue(details, name), Number),
  ),
  incomeMin: ({ details }) => ifGiven(details.basicDetails?.income, incomeSpan)?.min,
  incomeMax: ({ details }) => ifGiven(details.basicDetails?.income, incomeSpan)?.max,
  moon: ({ details }) => moonCode(details),
  /** How many of their preferences count. */
  wishes: ({ details }) => Object.keys(wishesOf(details)).length,
} satisfies Columns<number>;

const TEXTS = {
  /** The gender of a member whom others may see. */
  listedAs: listedGenderOf,
  deskAs: deskGenderOf,
  gender: ({ details }) => details.personalDetails?.gender,
  status: ({ status }) => status ?? 'INCOMPLETE',
  suspended: ({ suspendedAt }) => String(suspendedAt !== null),
  officeRun: (member) => String(isOfficeRun(member)),
  standing: (member) => joinKeys(standingOf(member)),
  /** Who is shown their photos, if they have any to show. */
  photosFor: ({ shownPhotos, photosHiddenAt, photoVisibility }) =>
    shownPhotos.length > 0 && photosHiddenAt === null ? photoVisibility : null,
  /** Reviewed or not. */
  hasPhoto: ({ photos }) => String(photos.length > 0),

  firstName: ({ details }) => lowerCase(details.personalDetails?.firstName),
  middleName: ({ details }) => lowerCase(details.personalDetails?.middleName),
  lastName: ({ details }) => lowerCase(details.personalDetails?.lastName),
  educationOrder: ({ details }) => lowerCase(details.basicDetails?.education),
  occupationOrder: ({ details }) => lowerCase(details.basicDetails?.occupation),
  cityOrder: ({ details }) =>
    ifGiven(details.addressDetails?.city, (city) => keysAsked('city', city)[0]),

  ...shapeOf(
    VALUE_FIELDS,
    (name) =>
      ({ details }: MemberFields) =>
        joinKeys(fieldKeysHeld(details, name)),
  ),
  ownFields: ({ details }) => joinKeys(ownTerms(details)),
  // These are read together with the sub-caste and the state, which the summary does not show.
  casteInSummary: ({ details }) => joinKeys(fieldKeysHeld(summaryOf(details), 'caste')),
  cityInSummary: ({ details }) => joinKeys(fieldKeysHeld(summaryOf(details), 'city')),

  ...shapeOf(
    RANKED_PREFERENCES,
    (name) =>
      ({ details }: MemberFields) =>
        wishesOf(details)[name],
  ),
  hasMusts: ({ details }) => String(Object.values(wishesOf(details)).some(isMust)),
} satisfies Columns<string>;

export const NUMBER_NAMES = Object.keys(NUMBERS) as (keyof typeof NUMBERS)[];
export const TEXT_NAMES = Object.keys(TEXTS) as (keyof typeof TEXTS)[];

/** Stored facts of another revision are worked out again. It is never 0. */
export const REVISION =
  hash(
    'sha256',
    JSON.stringify([
      CODING_REVISION,
      READING_REVISION,
      NUMBER_NAMES,
      TEXT_NAMES,
      SHOWN_FIELDS.card,
      CARD_COLUMNS,
    ]),
    'buffer',
  ).readInt32BE() | 1;

/** A member's value in each column, in the order of the names. A text is '' if they have none. */
export type Facts = [numbers: number[], texts: string[]];

export function factsOf(member: MemberFields): Facts {
  return [
    NUMBER_NAMES.map((name) => NUMBERS[name](member) ?? NONE),
    TEXT_NAMES.map((name) => TEXTS[name](member) ?? ''),
  ];
}
