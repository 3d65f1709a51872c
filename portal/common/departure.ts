import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useNavigate } from 'react-router-dom';
import { create } from 'zustand';
import { clearStorageExceptDrafts, dropDrafts } from '#shared/ui/draft-store.ts';
import { setMember } from './use-member.ts';

/** Tells the guard that a sign-in ended by choice: first `leaving`, then `left` until the next one. */
export const useDeparture = create<'leaving' | 'left' | null>(() => null);

let channel: BroadcastChannel | undefined;
export const otherTabs = () => (channel ??= new BroadcastChannel('sign-out'));

interface Leaving {
  /** The member who chose to sign out. Another tab may still be showing someone else. */
  dropDraftsOf?: string;
}

export function useForgetInThisTab() {
  const navigate = useNavigate();
  return async (destination: string, { dropDraftsOf }: Leaving) => {
    // The member's page closes first, as it may save a draft on its way out.
    flushSync(() => useDeparture.setState('leaving'));
    if (dropDraftsOf) dropDrafts(dropDraftsOf);
    // The language stays, in its cookie.
    clearStorageExceptDrafts();
    await setMember(null);
    await navigate(destination, { replace: true });
  };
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
