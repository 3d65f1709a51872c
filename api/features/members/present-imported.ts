import type { ImportedDetails } from '#shared/contracts/records/imported-details.ts';
import { feetInches } from '#shared/domain/input/height.ts';
import { knownNameOf } from './imported.ts';
import type { MemberFields } from './model.ts';

export function presentImportedDetails(member: MemberFields): ImportedDetails | null {
  if (!member.importedDetails) return null;
  const { personalDetails, basicDetails, ...others } = member.importedDetails;
  const { height, ...basic } = basicDetails ?? {};
  return {
    ...others,
    personalDetails: personalDetails && {
      ...personalDetails,
      fullName: knownNameOf(member) || undefined,
    },
    basicDetails: basicDetails && {
      ...basic,
      ...(height && { height: feetInches(height), heightCm: height }),
    },
  };
}
