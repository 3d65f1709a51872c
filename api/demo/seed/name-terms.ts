import type { MemberFields } from '#api/features/members/model.ts';
import { nameTermsOf } from '#api/features/members/name-terms.ts';

const termsOfPart = new Map<string, string[]>();

/** `nameTermsOf`, worked out once for each of the few hundred name parts that the demo draws on. */
export function rememberedNameTerms(member: MemberFields) {
  const personal = member.details.personalDetails;
  if (!personal) return [];

  const terms = [personal.firstName, personal.middleName ?? '', personal.lastName].flatMap(
    (part) => {
      const known = termsOfPart.get(part);
      if (known) return known;
      const personalDetails = { ...personal, firstName: part, middleName: null, lastName: '' };
      const found = nameTermsOf({ ...member, details: { personalDetails } }).map(
        ({ term }) => term,
      );
      termsOfPart.set(part, found);
      return found;
    },
  );
  return [...new Set(terms)].map((term) => ({ term, memberId: member.id }));
}
