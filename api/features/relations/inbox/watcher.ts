import { ApiError } from '#api/platform/http/api-error.ts';
import { logOnce } from '#api/platform/log-once.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Services } from '#api/platform/services.ts';
import { Inbox } from './revisions.ts';

const LOOK_EVERY_MS = 300;
const IDS_PER_QUERY = 1000;
/** A further request ends the oldest, which is most likely from a page that has closed. */
const WAITERS_PER_MEMBER = 8;

interface Waiter {
  revision: number;
  release: () => void;
}

/** One for each server: however many requests wait, they share its queries and hold no connection. */
function createWatcher(app: Services) {
  const waiting = new Map<number, Waiter[]>();
  let looking = false;
  let stopped = false;
  const untilItWorks = logOnce(app.log, 'inboxes not read');

  async function releaseChanged() {
    const ids = [...waiting.keys()];
    for (let from = 0; from < ids.length; from += IDS_PER_QUERY) {
      const some = ids.slice(from, from + IDS_PER_QUERY);
      const rows = await Inbox.query(app.db).findByIds(some);
      for (const { memberId, revision } of rows) {
        for (const waiter of waiting.get(memberId) ?? []) {
          if (revision > waiter.revision) waiter.release();
        }
      }
    }
  }

  function lookSoon() {
    if (looking || waiting.size === 0) return;
    looking = true;
    setTimeout(() => void look(), LOOK_EVERY_MS).unref();
  }

  async function look() {
    await untilItWorks(releaseChanged());
    looking = false;
    lookSoon();
  }

  function wait(memberId: number, revision: number, ms: number) {
    if (stopped) throw new ApiError('UNAVAILABLE');
    return new Promise<void>((resolve) => {
      const waiter = { revision, release };
      const timer = setTimeout(release, ms);
      function release() {
        clearTimeout(timer);
        const others = waiting.get(memberId)?.filter((each) => each !== waiter) ?? [];
        if (others.length > 0) waiting.set(memberId, others);
        else waiting.delete(memberId);
        resolve();
      }
      const waiters = [...(waiting.get(memberId) ?? []), waiter];
      waiting.set(memberId, waiters);
      if (waiters.length > WAITERS_PER_MEMBER) waiters[0]?.release();
      lookSoon();
    });
  }

  function stop() {
    stopped = true;
    for (const waiter of [...waiting.values()].flat()) waiter.release();
  }

  return {
    /** Resolves once the member's inbox is past `revision`, or after `ms`. */
    wait,
    isWaiting: (memberId: number) => waiting.has(memberId),
    /** Answers everyone now, so that a server that is stopping need not wait for them. */
    stop,
  };
}

export const inboxWatcher = oncePer(createWatcher);
