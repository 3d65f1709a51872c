// The product's own listings and name terms, with their dear parts worked out once for many members.
import assert from 'node:assert/strict';
import type { Details } from '#shared/profile/details.ts';
import type { WholeDetails } from '#api/demo/seed/people/details.ts';
import { listingOf } from '#api/features/members/listing.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import { nameTermsOf, packTerms } from '#api/features/members/name-terms.ts';
import { wishesOf, type Wishes } from '#api/features/members/wishes.ts';

/** The preferences that follow the member. The rest are the pattern's. */
const OWN_WISHES = [
  ['PPReligion', 'religion'],
  ['PPCaste', 'caste'],
  ['PPMotherTongue', 'motherTongue'],
  ['PPResidingState', 'state'],
  ['PPResidingCity', 'city'],
] as const;

const wishesByText = new Map<string, Wishes>();
const termsByName = new Map<string, string[]>();

function kept<Value>(values: Map<string, Value>, key: string, work: () => Value): Value {
  let value = values.get(key);
  if (value === undefined) values.set(key, (value = work()));
  return value;
}

export function quickListing(
  member: MemberFields,
  {
    personalDetails: personal,
    basicDetails: basic,
    addressDetails,
    partnerpreferences,
  }: WholeDetails,
  shared: { moon: number | null; wishes: Wishes },
  terms: { term: string }[],
) {
  const personalDetails = { ...personal, firstName: '', middleName: null, lastName: '' };
  const gunaMilan = basic.gunaMilan === 'no' ? ('no' as const) : null;
  const basicDetails = Object.assign({}, basic, { rashi: null, nakshatra: null, gunaMilan });
  const details: Details = { personalDetails, basicDetails, addressDetails };
  const listing = listingOf({ ...member, details });
  if (!listing) return null;

  const wishes = { ...shared.wishes };
  for (const [field, wish] of OWN_WISHES) {
    const text = partnerpreferences[field];
    const read = () => wishesOf({ partnerpreferences: { [field]: text } });
    wishes[wish] = text ? kept(wishesByText, field + text, read)[wish] : undefined;
  }
  const nameTerms = packTerms(terms.map(({ term }) => term));
  return Object.assign(listing, { moon: shared.moon, wishes: JSON.stringify(wishes), nameTerms });
}

export function quickNameTerms(member: MemberFields, { personalDetails: names }: WholeDetails) {
  const terms = new Set<string>();
  for (const firstName of [names.firstName, names.middleName, names.lastName]) {
    if (!firstName) continue;
    const read = () => {
      const personalDetails = { ...names, firstName, middleName: null, lastName: '' };
      return nameTermsOf({ ...member, details: { personalDetails } }).map(({ term }) => term);
    };
    for (const term of kept(termsByName, firstName, read)) terms.add(term);
  }
  return [...terms].map((term) => ({ term, memberId: member.id }));
}

/** Stops the build if a short cut gives other rows than the product would write. */
export function holdToProduct(member: MemberFields, listing: unknown, terms: { term: string }[]) {
  assert.deepEqual(listing, listingOf(member));
  assert.deepEqual(
    terms.map(({ term }) => term),
    nameTermsOf(member).map(({ term }) => term),
  );
}
