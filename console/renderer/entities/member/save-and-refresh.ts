import i18next from 'i18next';
import { failedWith } from '#shared/ui/failure.ts';
import { refreshMembers } from './refresh-members.ts';
import { toast } from '#shared/ui/toast.ts';

/** Waits for a change, shows the member as they now are, and says that it is done. */
export async function saveAndRefresh(change?: Promise<unknown>): Promise<void> {
  await change?.catch(async (error: unknown) => {
    if (failedWith(error, 'CHANGED_ELSEWHERE', 'STALE_VERSION')) await refreshMembers();
    throw error;
  });
  await refreshMembers();
  toast.success(i18next.t('console-member:saved'));
}
