import type { Gender } from '#shared/domain/choices.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { MemberFields } from './model.ts';
import { isListed } from './eligibility.ts';
import { isOfficeRun } from './office-run.ts';

export const GENDER_CODES: Record<Gender, number> = { Male: 1, Female: 2, other: 3 };

/** `null` for a member whom no one may find. */
export const listedGenderOf = (member: MemberFields): Gender | null =>
  (isListed(member) && member.details.personalDetails?.gender) || null;

/** The desk also finds what the office runs but has not listed, unless it is closed. */
export function deskGenderOf(member: MemberFields): Gender | null {
  const { marriedAt, suspendedAt, officeConsent, details } = member;
  const isOpen = marriedAt === null && suspendedAt === null && officeConsent !== 'withdrawn';
  return isOfficeRun(member) && isOpen
    ? (details.personalDetails?.gender ?? null)
    : listedGenderOf(member);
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
  movedByMerge: [],
});
