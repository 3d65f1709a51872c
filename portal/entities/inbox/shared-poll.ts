import { LONGEST_SILENCE_MS, poll } from './poll.ts';

/** `since` is when the tab began to poll. `revision` is missing until its first poll ends. */
type Word = { since: number; revision?: number | null } | 'stopped';

const TAKE_OVER_AFTER_MS = LONGEST_SILENCE_MS + 5000;

/**
 * A browser allows a site six connections, so one tab in view polls and tells the others. The tab
 * that was used last takes over, as does any that has heard nothing for too long. A lock would
 * stay with a tab that is frozen.
 */
export function sharePoll(memberId: string, report: (revision: number | null) => void) {
  const otherTabs = new BroadcastChannel(`inbox ${memberId}`);
  const tell = (word: Word) => otherTabs.postMessage(word);
  let polling: AbortController | undefined;
  let since = 0;
  let silence: ReturnType<typeof setTimeout> | undefined;

  function stopPolling() {
    polling?.abort();
    polling = undefined;
    clearTimeout(silence);
  }

  function leave() {
    if (polling) tell('stopped');
    stopPolling();
  }

  /** Polls afresh from this tab, if it is in view. */
  function takeOver() {
    if (document.hidden) return leave();
    stopPolling();
    // The random fraction breaks a tie between two tabs that start together.
    since = Math.max(Date.now(), since + 1) + Math.random();
    tell({ since });
    polling = new AbortController();
    void poll(polling.signal, (revision) => {
      tell({ since, revision });
      report(revision);
    });
  }

  function makeSurePolling() {
    if (!polling) takeOver();
  }

  otherTabs.addEventListener('message', ({ data: word }: MessageEvent<Word>) => {
    if (word === 'stopped') return makeSurePolling();
    if (word.since < since) return;
    since = word.since;
    stopPolling();
    silence = setTimeout(takeOver, TAKE_OVER_AFTER_MS);
    if (word.revision !== undefined) report(word.revision);
  });
  addEventListener('focus', makeSurePolling);
  addEventListener('pagehide', leave);

  function close() {
    leave();
    otherTabs.close();
    removeEventListener('focus', makeSurePolling);
    removeEventListener('pagehide', leave);
  }

  return { takeOver, close };
}
