import { useState } from 'react';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { Details } from '#shared/profile/details.ts';
import type { DetailsGroup } from '#shared/profile/fields.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { useDraftedDetails } from '#shared/ui/profile/use-drafted-details.ts';
import { knownDetails } from './known-details.ts';
import { refreshMembers } from './refresh-members.ts';

/** If the record moves on meanwhile, the form starts again from the new one with the edits kept. */
export function useMemberEdit(name: string, member: MemberRecord, groups: DetailsGroup[]) {
  const userId = member.id;
  const form = useDraftedDetails(`${name} ${userId}`, groups, knownDetails(member));
  const [{ version, stale }, setAttempt] = useState({ version: member.version, stale: false });

  /** Returns whether it was saved. */
  async function save(userDetails: Details, reason: string): Promise<boolean> {
    try {
      await api.post('/admin/user/edit', { userId, version, reason, userDetails });
      form.dropDraft();
      return true;
    } catch (error) {
      if (!failedWith(error, 'STALE_VERSION')) throw error;
      const { member: fresh } = await api.post('/admin/user/get', { userId });
      form.startFrom(knownDetails(fresh));
      setAttempt({ version: fresh.version, stale: true });
      void refreshMembers();
      return false;
    }
  }

  return { form, stale, save };
}
