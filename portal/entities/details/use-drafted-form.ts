import type { MemberInfo } from '#shared/contracts/records/member.ts';
import type { DetailsGroup } from '#shared/profile/fields.ts';
import { failedWith } from '#shared/ui/failure.ts';
import type { DraftStore } from '#shared/ui/profile/details-draft.ts';
import { useDraftedDetails } from '#shared/ui/profile/use-drafted-details.ts';
import { saveProfile } from '#portal/entities/member/save-profile.ts';
import { refreshMember, setMember, useMember } from '#portal/entities/member/use-member.ts';

type Change = Parameters<typeof saveProfile>[0];

export const detailsOf = (member: MemberInfo) => ({
  ...member.importedDetails,
  ...member.userDetails,
});

/** The member's own details. Saving them leaves alone whatever was changed elsewhere meanwhile. */
export function useDraftedForm(groups: readonly DetailsGroup[], store?: DraftStore) {
  const form = useDraftedDetails(groups.join(), groups, detailsOf(useMember()), { store });

  /** Returns nothing if the save met another change, which the form then shows. */
  async function save(change: Change): Promise<MemberInfo | undefined> {
    try {
      const member = await saveProfile({ ...change, seen: { userDetails: form.seen } });
      form.dropDraft();
      await setMember(member);
      return member;
    } catch (error) {
      if (!failedWith(error, 'CHANGED_ELSEWHERE')) throw error;
      const fresh = await refreshMember();
      if (fresh) form.startFrom(detailsOf(fresh), Object.keys(error.fields));
      return undefined;
    }
  }

  return { form, save };
}
