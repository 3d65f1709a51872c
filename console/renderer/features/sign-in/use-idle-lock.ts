import { useEffect, useEffectEvent } from 'react';
import { IDLE_LOCK_MINUTES } from '#shared/domain/staff.ts';
import { api } from '#shared/ui/api.ts';

const IDLE_MS = IDLE_LOCK_MINUTES * 60_000;
const TELL_EVERY_MS = 60_000;
const CHECK_EVERY_MS = 5_000;
const ACTIVITY = ['keydown', 'pointerdown', 'pointermove', 'wheel'];

/** Locks a console that is left alone, and tells the server while it is not. */
export function useIdleLock(locked: boolean, lock: () => void): void {
  const onIdle = useEffectEvent(lock);

  useEffect(() => {
    if (locked) return;
    let activeAt = Date.now();
    let toldAt = activeAt;
    // Tabs share one sign-in, so a forgotten tab must not lock the one in use.
    const tabs = new BroadcastChannel('sobat-activity');
    tabs.onmessage = () => (activeAt = Date.now());

    const isIdle = () => Date.now() - activeAt >= IDLE_MS;
    function onActivity() {
      // No timer runs while the computer sleeps, and the touch that wakes it comes too late.
      if (isIdle()) return onIdle();
      activeAt = Date.now();
      if (activeAt - toldAt < TELL_EVERY_MS) return;
      toldAt = activeAt;
      tabs.postMessage(null);
      // The next activity tells it again.
      api.post('/admin/keepAwake').catch(() => {});
    }

    const listening = new AbortController();
    for (const type of ACTIVITY)
      addEventListener(type, onActivity, {
        capture: true,
        passive: true,
        signal: listening.signal,
      });
    const timer = setInterval(() => isIdle() && onIdle(), CHECK_EVERY_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
      tabs.close();
    };
  }, [locked]);
}
