import { shapeOf } from '#shared/contracts/schema/input.ts';
import { shownValue } from '#shared/profile/audience.ts';
import {
  BIODATA_FACTS,
  BIODATA_SECTIONS,
  type BiodataFact,
  type BiodataFacts,
} from '#shared/profile/biodata.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { namesWith } from '#shared/profile/fields.ts';
import { shownAnswers, type OwnField } from '#shared/profile/own-fields.ts';
import { visiblePhotos } from '#api/features/relations/browsing/photo-access.ts';
import { detailsForMembers } from '../members/contact-finder.ts';
import { fullNameOf } from '../members/details.ts';
import { fileUrl } from '../members/file-url.ts';
import { emailOf } from '../members/imported.ts';
import type { MemberFields } from '../members/model.ts';
import { mainPhoneOf } from '../members/numbers.ts';
import { keepsContactsAtOffice } from '../members/office-run.ts';

/** Everything in a profile that a biodata could show, each on one line. */
export function factsOf(member: MemberFields, ownFields: OwnField[] = []): BiodataFacts {
  const details = detailsForMembers(member);
  const place = details.addressDetails;
  const stored: Partial<Record<BiodataFact, string | number | null>> = {
    ...shapeOf(namesWith('printed'), (name) => shownValue(details, name)),
    ...shownAnswers(ownFields, details.ownFields),
    fullName: fullNameOf(details),
    residence:
      place &&
      [...new Set([place.city, isAbroad(place) ? place.country : place.district])]
        .filter(Boolean)
        .join(', '),
    address: place && [place.address, place.pincode].filter(Boolean).join(' – '),
    relatives: details.familyDetails?.relatedSurnames,
    mobileNumber: mainPhoneOf(member),
    email: emailOf(member),
  };
  const facts: BiodataFacts = {};
  const keptAtOffice: readonly BiodataFact[] = keepsContactsAtOffice(member)
    ? BIODATA_SECTIONS.contact
    : [];
  for (const fact of BIODATA_FACTS) {
    const value = cleanText(String(stored[fact] ?? ''));
    if (value && !keptAtOffice.includes(fact)) facts[fact] = value;
  }
  return facts;
}

/** Addresses, main photo first. */
export const usablePhotos = (member: MemberFields) => visiblePhotos(member).map(fileUrl);
