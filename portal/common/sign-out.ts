import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { create } from 'zustand';
import { api } from '#shared/ui/api.ts';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { setMember } from './use-member.ts';

/** True while a member leaves by choice, when the guard must not send them to the login page. */
export const useLeaving = create(() => false);

function clearStorage() {
  try {
    // The language stays, in its cookie.
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // Storage is switched off, so it holds nothing.
  }
}

/** Drops what this browser knows of a member whose sign-in the server has already ended. */
export function useForgetMember(): (destination?: string) => Promise<void> {
  const navigate = useNavigate();
  return async (destination = '/') => {
    // The member's page closes first, as it may save a draft on its way out.
    flushSync(() => useLeaving.setState(true));
    clearStorage();
    await setMember(null);
    await navigate(destination, { replace: true });
  };
}

/** Only the server can end a sign-in, so without a connection this says so and does nothing. */
export function useSignOut(): () => Promise<void> {
  const forget = useForgetMember();
  return async () => {
    try {
      await api.post('/user/logout');
    } catch (error) {
      if (!failedWith(error, 'SIGN_IN_REQUIRED')) return toast.error(failureMessage(error));
    }
    await forget();
  };
}
