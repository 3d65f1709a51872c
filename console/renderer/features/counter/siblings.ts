import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import type { InitialValues } from '#console/renderer/entities/counter/use-person-form.ts';

const PERSONAL: DetailField[] = [
  'lastName',
  'religion',
  'sect',
  'motherTongue',
  'caste',
  'subCaste',
];
/** These are told from one child's side, so they differ for another. */
const ABOUT_SIBLINGS = /brother|sister/i;

const answersWhere = (group: object | null | undefined, keep: (name: string) => boolean) =>
  Object.fromEntries(
    Object.entries(group ?? {}).filter(([name, value]) => value !== null && keep(name)),
  );

/** What a brother's or sister's form starts with. */
export function sharedWithSiblings({
  id,
  userDetails,
  phones,
  language,
}: MemberRecord): InitialValues {
  const { personalDetails, familyDetails, addressDetails } = userDetails ?? {};
  return {
    source: `sibling of ${id}`,
    phones,
    language,
    details: {
      personalDetails: answersWhere(personalDetails, (name) => PERSONAL.some((is) => is === name)),
      familyDetails: answersWhere(familyDetails, (name) => !ABOUT_SIBLINGS.test(name)),
      addressDetails: answersWhere(addressDetails, (name) => name !== 'tempAddress'),
    },
  };
}
