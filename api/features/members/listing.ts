import type { Gender } from '#shared/domain/choices.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { indianStateOf } from '#shared/domain/states.ts';
import { wholeGroups, type PartialDetails } from '#shared/profile/completeness.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { degreesHeld } from '#api/domain/preferences/degrees.ts';
import { widerTerm } from '#api/domain/preferences/names.ts';
import { dayCode, DIET_CODES, MANGAL_CODES, MARRIAGE_CODES, termCode } from './codes.ts';
import type { MemberFields } from './model.ts';
import { isListed } from './eligibility.ts';

export const GENDER_CODES: Record<Gender, number> = { Male: 1, Female: 2, other: 3 };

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
export function listedGenderOf(member: MemberFields): Gender | null {
  if (!isListed(member)) return null;
  const { personalDetails, basicDetails, addressDetails } = wholeGroups(member.details);
  return personalDetails && basicDetails && addressDetails ? personalDetails.gender : null;
}

export function listingOf(member: MemberFields) {
  const gender = listedGenderOf(member);
  return (
    gender && { memberId: member.id, gender: GENDER_CODES[gender], paidUntil: member.paidUntil }
  );
}

type ListingRow = NonNullable<ReturnType<typeof listingOf>>;

/** A row for each member who can be found, for as long as their subscription runs. */
export const ListingRow: Table<ListingRow> = defineTable('listings', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'Worked out from the profile',
});
