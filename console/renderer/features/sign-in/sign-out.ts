import { mutate } from 'swr';
import { forgetDecisions } from '#console/renderer/entities/case/recent-decisions.ts';
import { setSession } from '#console/renderer/common/use-staff.ts';
import { api } from '#shared/ui/api.ts';
import { dropDrafts } from '#shared/ui/draft-store.ts';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { askBeforeSignOut } from '#shared/ui/sign-out-question.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useRecoveryCodes } from './recovery-codes.tsx';
import { forgetUnconfirmedLock } from './use-lock.ts';

const PUBLIC_CALLS: unknown[] = ['/site', '/admin/session'];

/** Nothing that one person fetched may be shown to the next. */
export async function forgetFetched(): Promise<void> {
  useRecoveryCodes.setState({ codes: null });
  forgetUnconfirmedLock();
  forgetDecisions(() => true);
  await mutate((key) => !(Array.isArray(key) && PUBLIC_CALLS.includes(key[0])), undefined, {
    revalidate: false,
  });
}

/** If the server cannot be told, the person stays signed in and hears so. Drafts are kept. */
export async function signOut(onEnded?: () => void): Promise<void> {
  try {
    await api.post('/admin/logout');
  } catch (error) {
    if (!failedWith(error, 'SIGN_IN_REQUIRED')) return toast.error(failureMessage(error));
  }
  onEnded?.();
  await setSession(null);
  await forgetFetched();
}

/** Not for the lock screen, where whoever signs out may not be the one who typed. */
export const signOutAndDropDrafts = (staffId: string): Promise<void> =>
  askBeforeSignOut([staffId], () => signOut(() => dropDrafts(staffId)));
