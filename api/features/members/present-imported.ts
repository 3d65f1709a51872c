import type { ImportedDetails } from '#shared/contracts/records/details-view.ts';
import { feetInches } from '#shared/domain/input/height.ts';
import { partialGroups, type PartialDetails } from '#shared/profile/completeness.ts';
import { fullNameOf } from './details.ts';

export function presentImportedDetails(details: PartialDetails): ImportedDetails | null {
  const partial = partialGroups(details);
  if (Object.keys(partial).length === 0) return null;
  const { personalDetails, basicDetails, ...others } = partial;
  const { height, ...basic } = basicDetails ?? {};
  return {
    ...others,
    personalDetails: personalDetails && {
      ...personalDetails,
      fullName: fullNameOf(partial) || undefined,
    },
    basicDetails: basicDetails && {
      ...basic,
      ...(height && { height: feetInches(height), heightCm: height }),
    },
  };
}
