import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { refreshInbox } from '#portal/common/interests/inbox-calls.ts';
import type { Message } from '#shared/contracts/records/message.ts';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { joinHistory } from './history.ts';
import type { Outbox } from './outbox.ts';

type LatestPage = Output<'/user/messages'>;

/** Only what is on a screen that someone is looking at counts as read. */
function useMarkRead({ profile: { id: userId }, lastSeq: seq, unread }: LatestPage) {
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

/** The latest page, with the history before it and the outbox after it, each message once. */
export function useConversation(latest: LatestPage, outbox: Outbox) {
  const userId = latest.profile.id;
  const { unsent, delivered } = useStore(outbox.store);
  const [history, setHistory] = useState<{ latest?: LatestPage; messages: Message[] }>({
    messages: [],
  });
  if (history.latest !== latest) {
    setHistory({ latest, messages: joinHistory(history.messages, latest.messages) });
  }
  useMarkRead(latest);

  const justSent = delivered
    .filter((sent) => sent.userId === userId && sent.message.seq > latest.lastSeq)
    .map(({ message }) => message);
  const messages = [...history.messages, ...justSent];
  const firstSeq = history.messages[0]?.seq ?? 1;

  async function showEarlier() {
    const page = await api.post('/user/messages', { userId, before: firstSeq });
    setHistory((known) => ({ ...known, messages: joinHistory(known.messages, page.messages) }));
  }

  return {
    messages,
    unsent: unsent.filter(
      (each) =>
        each.userId === userId && !messages.some(({ clientId }) => clientId === each.clientId),
    ),
    showEarlier: firstSeq > 1 ? showEarlier : undefined,
  };
}
