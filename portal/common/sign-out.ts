import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useNavigate } from 'react-router-dom';
import { create } from 'zustand';
import { api } from '#shared/ui/api.ts';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { setMember } from './use-member.ts';

/** Tells the guard that a sign-in ended by choice: first `leaving`, then `left` until the next one. */
export const useDeparture = create<'leaving' | 'left' | null>(() => null);

let channel: BroadcastChannel | undefined;
const otherTabs = () => (channel ??= new BroadcastChannel('sign-out'));

function clearStorage() {
  try {
    // The language stays, in its cookie.
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // Storage is switched off, so it holds nothing.
  }
}

function useForgetInThisTab() {
  const navigate = useNavigate();
  return async (destination: string) => {
    // The member's page closes first, as it may save a draft on its way out.
    flushSync(() => useDeparture.setState('leaving'));
    clearStorage();
    await setMember(null);
    await navigate(destination, { replace: true });
  };
}

/** Drops what this browser knows of a member whose sign-in the server has already ended. */
export function useForgetMember(): (destination?: string) => Promise<void> {
  const forget = useForgetInThisTab();
  return (destination = '/') => {
    otherTabs().postMessage(null);
    return forget(destination);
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

/** For the frame: moves the departure along, and follows a sign-out in another tab. */
export function useDepartureWatch(memberId: string | undefined): void {
  const { key } = useLocation();
  const forget = useForgetInThisTab();
  const follow = useEffectEvent(() => void forget('/'));

  useEffect(() => useDeparture.setState((departure) => departure && 'left'), [key]);

  useEffect(() => {
    if (!memberId) return;
    useDeparture.setState(null);
    const onMessage = () => follow();
    otherTabs().addEventListener('message', onMessage);
    return () => otherTabs().removeEventListener('message', onMessage);
  }, [memberId]);
}
