import { FIELD_SCHEMAS, type DetailsGroup } from '#shared/contracts/records/details.ts';
import type { ShownDetails, WholeDetails } from '#shared/contracts/records/details-view.ts';
import { feetInches } from '#shared/domain/input/height.ts';
import type { PAGE_FIELDS } from '#shared/domain/shown-fields.ts';
import { wholeGroups, type PartialDetails } from '#shared/profile/completeness.ts';
import { fullNameOf } from './details.ts';

const BLANKS = Object.fromEntries(
  Object.entries(FIELD_SCHEMAS).map(([name, fields]) => [
    name,
    Object.fromEntries(Object.keys(fields).map((field) => [field, null])),
  ]),
);

/** A saved group has every field, with `null` for those never answered. */
const filled = <Group extends object>(name: DetailsGroup, stored: Group): Group => ({
  ...BLANKS[name],
  ...stored,
});

export function presentWholeDetails(details: PartialDetails): WholeDetails {
  const { personalDetails, basicDetails, familyDetails, addressDetails, partnerpreferences } =
    wholeGroups(details);
  return {
    personalDetails: personalDetails && {
      ...filled('personalDetails', personalDetails),
      fullName: fullNameOf(details),
    },
    basicDetails: basicDetails && {
      ...filled('basicDetails', basicDetails),
      height: feetInches(basicDetails.height),
      heightCm: basicDetails.height,
    },
    familyDetails: familyDetails && filled('familyDetails', familyDetails),
    addressDetails: addressDetails && filled('addressDetails', addressDetails),
    partnerpreferences: partnerpreferences && filled('partnerpreferences', partnerpreferences),
  };
}

type ShownFields = { [Group in DetailsGroup]: readonly (typeof PAGE_FIELDS)[Group][number][] };

function pick<Group extends object, Field extends keyof Group>(
  group: Group | undefined,
  fields: readonly Field[],
): Partial<Pick<Group, Field>> {
  const picked: Partial<Pick<Group, Field>> = {};
  if (group) for (const field of fields) picked[field] = group[field];
  return picked;
}

const NO_HOROSCOPE = { rashi: null, nakshatra: null, pada: null, mangal: null };

export function presentShownDetails(details: PartialDetails, shown: ShownFields): ShownDetails {
  const whole = presentWholeDetails({ partnerpreferences: {}, ...details });
  const basic = whole.basicDetails;
  const shownBasic = basic?.gunaMilan === 'no' ? { ...basic, ...NO_HOROSCOPE } : basic;
  return {
    personalDetails: pick(whole.personalDetails, shown.personalDetails),
    basicDetails: pick(shownBasic, shown.basicDetails),
    familyDetails: pick(whole.familyDetails, shown.familyDetails),
    addressDetails: pick(whole.addressDetails, shown.addressDetails),
    partnerpreferences: pick(whole.partnerpreferences, shown.partnerpreferences),
  };
}
