import { createHash } from 'node:crypto';
import type { Gender, MarriageStatus } from '#shared/domain/choices.ts';
import { termKey } from '#shared/domain/terms.ts';
import type { MemberFields } from './model.ts';
import { isListed } from './standing.ts';

// A listing is a member reduced to the numbers that search filters and sorts by, so that a
// million of them fit in memory as an index. These codes are stored: never change one.

export const GENDER_CODES: Record<Gender, number> = { Male: 1, Female: 2, other: 3 };

export const MARRIAGE_CODES: Record<MarriageStatus, number> = {
  Single: 1,
  Married: 2,
  Widowed: 3,
  Divorced: 4,
  Separated: 5,
};

export const TERMS = ['religion', 'caste', 'motherTongue', 'education', 'state', 'city'] as const;
type Term = (typeof TERMS)[number];

/** 48 bits of a hash: among 100,000 different terms, two collide once in 50,000 sites. */
export function termCode(term: Term, text: string | null | undefined): number | null {
  if (!text) return null;
  const key = term === 'state' ? text : termKey(term, text);
  return createHash('sha256').update(key).digest().readUIntBE(0, 6);
}

/** 1995-06-05 as 19950605. */
export const dayCode = (day: string) => Number(day.replaceAll('-', ''));

/** `null` for a member whom no one may find. */
export function listingOf(member: MemberFields) {
  const { personalDetails: personal, basicDetails: basic, addressDetails: place } = member.details;
  if (!isListed(member) || !personal || !basic || !place) return null;
  return {
    memberId: member.id,
    gender: GENDER_CODES[personal.gender],
    approvedAt: member.approvedAt,
    activeAt: member.activeAt,
    paidUntil: member.paidUntil,
    birthDay: dayCode(personal.dateOfBirth),
    income: basic.income ?? null,
    height: basic.height,
    marriageStatus: MARRIAGE_CODES[personal.marriageStatus],
    religion: termCode('religion', personal.religion),
    caste: termCode('caste', personal.caste),
    motherTongue: termCode('motherTongue', personal.motherTongue),
    education: termCode('education', basic.education),
    state: termCode('state', place.state),
    city: termCode('city', place.city),
  };
}
