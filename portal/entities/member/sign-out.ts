import { api } from '#shared/ui/api.ts';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { askBeforeSignOut } from '#shared/ui/sign-out-question.tsx';
import { toast } from '#shared/ui/toast.ts';
import { dropBrowserSubscription } from '../push/browser-subscription.ts';
import { useCandidates } from './candidates.ts';
import { otherTabs, useForgetInThisTab } from './sign-out-state.ts';
import { actingFor, useSession } from './use-member.ts';

interface Leaving {
  /** For a member who did not choose to sign out, and is about to log in again. */
  keepDrafts?: boolean;
}

/** The drafts of every candidate on the sign-in go with it. */
function useDraftOwners(): string[] {
  const member = useSession().data?.member;
  return (useCandidates(member).data?.candidates ?? (member ? [member] : [])).map(({ id }) => id);
}

/** Drops what this browser knows of a member whose sign-in the server has already ended. */
export function useForgetMember(): (destination?: string, how?: Leaving) => Promise<void> {
  const forget = useForgetInThisTab();
  const owners = useDraftOwners();
  return (destination = '/', { keepDrafts } = {}) => {
    const how = keepDrafts ? {} : { dropDraftsOf: owners };
    otherTabs().postMessage(how);
    return forget(destination, how);
  };
}

/** Only the server can end a sign-in, so without a connection this says so and does nothing. */
export function useSignOut(): () => Promise<void> {
  const forget = useForgetMember();
  const owners = useDraftOwners();
  async function signOut() {
    try {
      // It ends whichever sign-in this browser has, even if another tab has changed it.
      await api.post('/user/logout', {}, { headers: actingFor('') });
    } catch (error) {
      if (!failedWith(error, 'SIGN_IN_REQUIRED')) return toast.error(failureMessage(error));
    }
    // An earlier sign-in, whose cookie this one replaced, may hold the subscription.
    dropBrowserSubscription().catch(() => {});
    await forget();
  }
  return () => askBeforeSignOut(owners, signOut);
}
