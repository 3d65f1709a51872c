import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useNavigate } from 'react-router-dom';
import { create } from 'zustand';
import { api } from '#shared/ui/api.ts';
import { clearStorageExceptDrafts, dropDrafts } from '#shared/ui/draft-store.ts';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { askBeforeSignOut } from '#shared/ui/sign-out-question.tsx';
import { toast } from '#shared/ui/toast.ts';
import { setMember, useSession } from './use-member.ts';

/** Tells the guard that a sign-in ended by choice: first `leaving`, then `left` until the next one. */
export const useDeparture = create<'leaving' | 'left' | null>(() => null);

let channel: BroadcastChannel | undefined;
const otherTabs = () => (channel ??= new BroadcastChannel('sign-out'));

interface Leaving {
  /** For a member who did not choose to sign out, and is about to log in again. */
  keepDrafts?: boolean;
}

const useMemberId = () => useSession().data?.member?.id ?? '';

function useForgetInThisTab() {
  const memberId = useMemberId();
  const navigate = useNavigate();
  return async (destination: string, { keepDrafts }: Leaving) => {
    // The member's page closes first, as it may save a draft on its way out.
    flushSync(() => useDeparture.setState('leaving'));
    if (!keepDrafts) dropDrafts(memberId);
    // The language stays, in its cookie.
    clearStorageExceptDrafts();
    await setMember(null);
    await navigate(destination, { replace: true });
  };
}

/** Drops what this browser knows of a member whose sign-in the server has already ended. */
export function useForgetMember(): (destination?: string, how?: Leaving) => Promise<void> {
  const forget = useForgetInThisTab();
  return (destination = '/', how = {}) => {
    otherTabs().postMessage(how);
    return forget(destination, how);
  };
}

/** Only the server can end a sign-in, so without a connection this says so and does nothing. */
export function useSignOut(): () => Promise<void> {
  const forget = useForgetMember();
  const memberId = useMemberId();
  async function signOut() {
    try {
      await api.post('/user/logout');
    } catch (error) {
      if (!failedWith(error, 'SIGN_IN_REQUIRED')) return toast.error(failureMessage(error));
    }
    await forget();
  }
  return () => askBeforeSignOut(memberId, signOut);
}

/** For the frame: moves the departure along, and follows a sign-out in another tab. */
export function useDepartureWatch(memberId: string | undefined): void {
  const { key } = useLocation();
  const forget = useForgetInThisTab();
  const follow = useEffectEvent((how: Leaving) => void forget('/', how));

  useEffect(() => useDeparture.setState((departure) => departure && 'left'), [key]);

  useEffect(() => {
    if (!memberId) return;
    useDeparture.setState(null);
    const onMessage = ({ data }: MessageEvent<Leaving>) => follow(data);
    otherTabs().addEventListener('message', onMessage);
    return () => otherTabs().removeEventListener('message', onMessage);
  }, [memberId]);
}
