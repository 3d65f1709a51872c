import { useEffect } from 'react';
import { useStore } from 'zustand';
import { refreshInbox } from '#portal/entities/interest/inbox-calls.ts';
import { api } from '#shared/ui/api.ts';
import type { History } from './use-history.ts';
import { useOutbox } from './use-outbox.ts';

/** Only what is on a screen that someone is looking at counts as read. */
function useMarkRead(userId: string, { lastSeq: seq, unread }: History) {
  useEffect(() => {
    if (unread === 0) return;
    function markRead() {
      if (document.hidden) return;
      api.post('/user/messages/read', { userId, seq }).then(refreshInbox, () => {});
    }
    markRead();
    document.addEventListener('visibilitychange', markRead);
    addEventListener('online', markRead);
    return () => {
      document.removeEventListener('visibilitychange', markRead);
      removeEventListener('online', markRead);
    };
  }, [userId, seq, unread]);
}

/** The history with the outbox after it, each message once. */
export function useConversation(userId: string, history: History) {
  const { unsent, delivered } = useStore(useOutbox().store);
  useMarkRead(userId, history);

  const justSent = delivered
    .filter((sent) => sent.userId === userId && sent.message.seq > history.lastSeq)
    .map(({ message }) => message);
  const messages = [...history.messages, ...justSent];

  return {
    messages,
    unsent: unsent.filter(
      (each) =>
        each.userId === userId && !messages.some(({ clientId }) => clientId === each.clientId),
    ),
  };
}
