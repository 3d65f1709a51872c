import { BIODATA_FACTS, type BiodataFact, type BiodataFacts } from '#shared/profile/biodata.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { wholeGroups } from '#shared/profile/completeness.ts';
import { fullNameOf } from '../members/details.ts';
import { fileUrl } from '../members/file-url.ts';
import type { MemberFields } from '../members/model.ts';

const NO_HOROSCOPE = { rashi: null, nakshatra: null, pada: null, mangal: null };

/** Everything in a profile that a biodata could show, each on one line. */
export function factsOf(member: MemberFields): BiodataFacts {
  const { mobileNumber, email } = member;
  const details = wholeGroups(member.details);
  const place = details.addressDetails;
  const stored: Partial<Record<BiodataFact, string | number | null>> = {
    ...details.personalDetails,
    ...details.basicDetails,
    ...details.familyDetails,
    ...(details.basicDetails?.gunaMilan === 'no' && NO_HOROSCOPE),
    fullName: fullNameOf(details),
    residence: place && [...new Set([place.city, place.district])].join(', '),
    state: place?.state,
    address: place && `${place.address} – ${place.pincode}`,
    mobileNumber,
    email,
  };
  const facts: BiodataFacts = {};
  for (const fact of BIODATA_FACTS) {
    const value = cleanText(String(stored[fact] ?? ''));
    if (value) facts[fact] = value;
  }
  return facts;
}

/** Addresses, main photo first. */
export const usablePhotos = ({ shownPhotos, photosHiddenAt }: MemberFields) =>
  photosHiddenAt === null ? shownPhotos.map(fileUrl) : [];
