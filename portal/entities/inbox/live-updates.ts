import { create } from 'zustand';
import { MINUTE } from '#shared/domain/calendar.ts';
import { onCallFailure } from '#shared/ui/api.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { refreshInbox } from '#portal/entities/interest/inbox-calls.ts';
import { sharePoll } from './shared-poll.ts';

const RECONNECT_AFTER_MS = 2000;

/** `lost` while the last poll has failed. */
export const useConnection = create<{ lost: boolean; reconnect?: () => void }>(() => ({
  lost: false,
}));

/** Only what is on the screen is fetched. */
function refreshPage() {
  void refreshInbox();
  void refreshCalls(
    '/user/relationships',
    '/user/favourites',
    '/user/notes',
    '/user/notifications',
    '/user/visitors',
    '/user/photoRequests',
    '/user/blocks',
  );
}

/** Keeps a visible page in step with other devices and members. Returns a stop function. */
export function startLiveUpdates(memberId: string): () => void {
  /** The revision that the page shows, or `null` if it may have missed something. */
  let shown: number | null = null;
  let reconnecting: ReturnType<typeof setTimeout> | undefined;

  const { takeOver, close } = sharePoll(memberId, (revision) => {
    useConnection.setState({ lost: revision === null });
    if (document.hidden) return;
    if (revision !== null && revision !== shown) refreshPage();
    shown = revision;
  });

  function reconnect() {
    shown = null;
    takeOver();
  }

  // The poll may be hanging too, and what the failed call was fetching is still missing.
  const stopWatchingCalls = onCallFailure(({ status }) => {
    if (status !== 0) return;
    reconnecting ??= setTimeout(() => {
      reconnecting = undefined;
      if (!useConnection.getState().lost) reconnect();
    }, RECONNECT_AFTER_MS);
  });
  // No one is told when another member is hidden, or a stranger deleted.
  const lookingAgain = setInterval(() => {
    if (!document.hidden && shown !== null) refreshPage();
  }, MINUTE);

  useConnection.setState({ reconnect });
  document.addEventListener('visibilitychange', reconnect);
  addEventListener('online', reconnect);
  reconnect();

  return () => {
    close();
    stopWatchingCalls();
    clearTimeout(reconnecting);
    clearInterval(lookingAgain);
    document.removeEventListener('visibilitychange', reconnect);
    removeEventListener('online', reconnect);
    useConnection.setState({ lost: false, reconnect: undefined });
  };
}
