import { mutate } from 'swr';
import { setSession } from '#console/renderer/common/use-staff.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { forgetOwedLock } from './use-lock.ts';
import { useRecoveryCodes } from './use-recovery-codes.ts';

const PUBLIC_CALLS: unknown[] = ['/site', '/admin/session'];

/** Nothing that one person fetched may be shown to the next. */
export async function forgetFetched(): Promise<void> {
  useRecoveryCodes.setState({ codes: null });
  forgetOwedLock();
  await mutate((key) => !(Array.isArray(key) && PUBLIC_CALLS.includes(key[0])), undefined, {
    revalidate: false,
  });
}

/** If the server cannot be told, the person stays signed in and hears so. */
export async function signOut(): Promise<void> {
  try {
    await api.post('/admin/logout');
  } catch (error) {
    if (!failedWith(error, 'SIGN_IN_REQUIRED')) return toast.error(failureMessage(error));
  }
  await setSession(null);
  await forgetFetched();
}
