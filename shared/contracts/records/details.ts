import { feetInches } from '#shared/domain/input/height.ts';
import { section } from '../schema/input.ts';
import { FIELD_SCHEMAS } from '../schema/profile-fields.ts';

/** 164 cm reads back as "5.5", which alone would be saved again as 165. */
function keepExactHeight(group: unknown): unknown {
  const { height, heightCm } = (group ?? {}) as Record<string, unknown>;
  const unchanged = typeof heightCm === 'number' && height === feetInches(heightCm);
  return unchanged ? { ...(group as object), height: heightCm } : group;
}

/** Any of the five groups. An optional field that is left out keeps its value; `null` clears it. */
export const details = section({
  personalDetails: section(FIELD_SCHEMAS.personalDetails),
  basicDetails: section(FIELD_SCHEMAS.basicDetails).transform(keepExactHeight),
  familyDetails: section(FIELD_SCHEMAS.familyDetails),
  addressDetails: section(FIELD_SCHEMAS.addressDetails),
  partnerpreferences: section(FIELD_SCHEMAS.partnerpreferences),
});
