import type { Gender } from '#shared/domain/choices.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { indianStateOf } from '#shared/domain/states.ts';
import { wholeGroups, type PartialDetails } from '#shared/profile/completeness.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { moonCode } from '#api/domain/horoscope/moon-code.ts';
import { degreesHeld } from '#api/domain/preferences/degrees.ts';
import { widerTerm } from '#api/domain/preferences/names.ts';
import { dayCode, DIET_CODES, MANGAL_CODES, MARRIAGE_CODES, termCode } from './codes.ts';
import type { MemberFields } from './model.ts';
import { nameTermsOf, packTerms, unpackTerms } from './name-terms.ts';
import { isListed } from './eligibility.ts';
import { wishesOf } from './wishes.ts';

// A listing is a member reduced to the numbers that search filters, sorts and ranks by, so that a
// million of them fit in memory as an index.

export const GENDER_CODES: Record<Gender, number> = { Male: 1, Female: 2, other: 3 };

/** Raise it whenever the same member would give another listing: a routine then redoes them all. */
export const LISTING_REVISION = 1;

/** What filters and others' preferences are compared with. `null` while details are missing. */
export function searchFactsOf(details: PartialDetails) {
  const {
    personalDetails: personal,
    basicDetails: basic,
    addressDetails: place,
  } = wholeGroups(details);
  if (!personal || !basic || !place) return null;
  return {
    gender: GENDER_CODES[personal.gender],
    birthDay: dayCode(personal.dateOfBirth),
    income: basic.income == null ? null : incomeSpan(basic.income).min,
    height: basic.height,
    marriageStatus: MARRIAGE_CODES[personal.marriageStatus],
    religion: termCode('religion', personal.religion),
    caste: termCode('caste', personal.caste),
    widerCaste: termCode('caste', widerTerm('caste', personal.caste)),
    motherTongue: termCode('motherTongue', personal.motherTongue),
    education: termCode('education', basic.education),
    degrees: degreesHeld(basic.education),
    state: termCode('state', indianStateOf(place)),
    city: termCode('city', place.city),
    widerCity: termCode('city', widerTerm('city', place.city)),
    diet: basic.diet ? DIET_CODES[basic.diet] : null,
    mangal: basic.mangal && basic.gunaMilan !== 'no' ? MANGAL_CODES[basic.mangal] : null,
  };
}

export type SearchFacts = NonNullable<ReturnType<typeof searchFactsOf>>;

/** `null` for a member whom no one may find. */
export function listingOf(member: MemberFields) {
  const traits = isListed(member) && searchFactsOf(member.details);
  if (!traits) return null;
  return {
    memberId: member.id,
    revision: LISTING_REVISION,
    approvedAt: member.approvedAt,
    activeAt: member.activeAt,
    paidUntil: member.paidUntil,
    ...traits,
    moon: moonCode(member.details),
    wishes: JSON.stringify(wishesOf(member.details)),
    nameTerms: packTerms(nameTermsOf(member).map(({ term }) => term)),
  };
}

/** A row for each term of the name. Each holds the whole name, so that a second word costs no lookup. */
export function listedNamesOf(listing: ReturnType<typeof listingOf>) {
  if (!listing) return [];
  const { gender, approvedAt, memberId, nameTerms } = listing;
  return unpackTerms(nameTerms).map((term) => ({ gender, term, approvedAt, memberId, nameTerms }));
}

type ListingRow = NonNullable<ReturnType<typeof listingOf>>;
type ListedName = ReturnType<typeof listedNamesOf>[number];

export const ListingRow: Table<ListingRow> = defineTable('listings', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'Worked out from the profile',
});

export const ListedName: Table<ListedName> = defineTable('listing_names', {
  key: ['gender', 'term', 'approvedAt', 'memberId'],
  cascade: ['memberId'],
  noDownload: 'Worked out from the profile',
});
