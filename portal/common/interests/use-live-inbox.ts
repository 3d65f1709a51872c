import { useEffect } from 'react';
import { CallError } from '#shared/contracts/client.ts';
import { api } from '#shared/ui/api.ts';
import { refreshInbox } from './inbox-calls.ts';

const LONGEST_PAUSE_MS = 30_000;

/** Uneven, so that a server that restarts is not met by everyone at once. */
function pause(failures: number, signal: AbortSignal) {
  const ms = Math.min(1000 * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return new Promise<void>((resolve) => {
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
    function end() {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    }
  });
}

/** The first answer always counts as a change, which covers whatever came while no one listened. */
async function listen(signal: AbortSignal, onChange: () => void) {
  let revision: number | undefined;
  let failures = 0;
  while (!signal.aborted) {
    try {
      const latest = (
        await api.post('/user/inbox/wait', { revision }, { signal, timeoutMs: 35_000 })
      ).revision;
      failures = 0;
      if (latest === revision) await pause(0, signal);
      else onChange();
      revision = latest;
    } catch (error) {
      const refused = error instanceof CallError && [401, 403].includes(error.status);
      if (refused || signal.aborted) return;
      revision = undefined;
      await pause(failures++, signal);
    }
  }
}

/**
 * Keeps interests and messages fresh while the page is in view. A browser allows a site six
 * connections, so one tab listens and tells the others.
 */
export function useLiveInbox(): void {
  useEffect(() => {
    const otherTabs = new BroadcastChannel('inbox');
    let listening = new AbortController();

    const refresh = () => void (document.hidden || refreshInbox());
    function onChange() {
      otherTabs.postMessage(null);
      refresh();
    }
    function start() {
      listening.abort();
      if (document.hidden) return;
      listening = new AbortController();
      const { signal } = listening;
      const work = () => listen(signal, onChange);
      // A site without HTTPS has no locks, and there each tab in view listens for itself.
      const done = isSecureContext ? navigator.locks.request('inbox', { signal }, work) : work();
      done.catch(() => {});
    }
    function resume() {
      start();
      refresh();
    }

    start();
    otherTabs.addEventListener('message', refresh);
    document.addEventListener('visibilitychange', resume);
    addEventListener('online', resume);
    return () => {
      listening.abort();
      otherTabs.close();
      document.removeEventListener('visibilitychange', resume);
      removeEventListener('online', resume);
    };
  }, []);
}
