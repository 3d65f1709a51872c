import type { CallOptions } from '#shared/contracts/client.ts';
import { api } from '#shared/ui/api.ts';

/** A poll that hangs looks like one with no news until its time is up, so each is kept short. */
const WAIT_SECONDS = 15;
const WAITING = { timeoutMs: (WAIT_SECONDS + 5) * 1000 };
/** Without a revision the server answers at once. */
const CONNECTING = { timeoutMs: 10_000 };
const LONGEST_PAUSE_MS = 15_000;

/** No two reports of a poll that is running are further apart. */
export const LONGEST_SILENCE_MS = LONGEST_PAUSE_MS + CONNECTING.timeoutMs;

/** Uneven, so that a server that restarts is not met by everyone at once. */
function pause(failures: number) {
  const ms = Math.min(1000 * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Until `signal` stops it, reports the inbox's revision after each poll, or `null` if it failed. */
export async function poll(signal: AbortSignal, report: (revision: number | null) => void) {
  let known: number | null = null;
  let failures = 0;
  while (!signal.aborted) {
    const options: CallOptions = {
      ...(known === null ? CONNECTING : WAITING),
      signal,
      priority: 'low',
    };
    const latest: number | null = await api
      .post('/user/inbox/wait', { revision: known, seconds: WAIT_SECONDS }, options)
      .then(
        ({ revision }) => revision,
        () => null,
      );
    if (signal.aborted) return;
    report(latest);
    failures = latest === null ? failures + 1 : 0;
    if (latest === null || latest === known) await pause(Math.max(0, failures - 1));
    known = latest;
  }
}
