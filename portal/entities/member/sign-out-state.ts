import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useNavigate } from 'react-router-dom';
import { create } from 'zustand';
import { clearStorageExceptDrafts, dropDrafts } from '#shared/ui/draft-store.ts';
import { setMember } from './use-member.ts';

/** Tells the route guard that the member chose to sign out: `leaving`, then `left` until a sign-in. */
export const useSignOutState = create<'leaving' | 'left' | null>(() => null);

let channel: BroadcastChannel | undefined;
export const otherTabs = () => (channel ??= new BroadcastChannel('sign-out'));

interface Leaving {
  /** The candidates who chose to sign out. Another tab may still be showing someone else. */
  dropDraftsOf?: string[];
}

export function useForgetInThisTab() {
  const navigate = useNavigate();
  return async (destination: string, { dropDraftsOf }: Leaving) => {
    // The member's page closes first, as it may save a draft on its way out.
    flushSync(() => useSignOutState.setState('leaving'));
    dropDraftsOf?.forEach(dropDrafts);
    // The language stays, in its cookie.
    clearStorageExceptDrafts();
    await setMember(null);
    await navigate(destination, { replace: true });
  };
}

/** For the layout: sets `left` after the navigation, and follows a sign-out in another tab. */
export function useSignOutWatch(memberId: string | undefined): void {
  const { key } = useLocation();
  const forget = useForgetInThisTab();
  const follow = useEffectEvent((how: Leaving) => void forget('/', how));

  useEffect(() => useSignOutState.setState((signOutState) => signOutState && 'left'), [key]);

  useEffect(() => {
    if (!memberId) return;
    useSignOutState.setState(null);
    const onMessage = ({ data }: MessageEvent<Leaving>) => follow(data);
    otherTabs().addEventListener('message', onMessage);
    return () => otherTabs().removeEventListener('message', onMessage);
  }, [memberId]);
}
