import { useStore } from 'zustand';
import { refreshInbox } from '#portal/entities/interest/inbox-calls.ts';
import { actingFor, useMember } from '#portal/entities/member/use-member.ts';
import { api } from '#shared/ui/api.ts';
import { maskedDraftStore } from '#shared/ui/masked-draft-store.ts';
import { createOutbox, type Unsent } from './outbox.ts';
import { createTypedMessages } from './typed-messages.ts';

const RETRY_EVERY_MS = 5000;

function openOutbox(memberId: string) {
  async function deliver({ userId, clientId, text }: Unsent) {
    // Named here, as the tab may have passed to another member since the sending began.
    const headers = actingFor(memberId);
    const message = await api.post('/user/messages/send', { userId, clientId, text }, { headers });
    // Its `seq` may show that the poll has missed something.
    void refreshInbox();
    return message;
  }
  const storage = maskedDraftStore<Unsent[]>(memberId, 'outbox');
  return { ...createOutbox(storage, deliver), typed: createTypedMessages(memberId) };
}

const outboxes = new Map<string, ReturnType<typeof openOutbox>>();

function outboxOf(memberId: string) {
  const outbox = outboxes.get(memberId) ?? openOutbox(memberId);
  outboxes.set(memberId, outbox);
  return outbox;
}

/** Sends what waits, from whichever page is open. Returns a function that stops it. */
export function keepSending(memberId: string): () => void {
  const outbox = outboxOf(memberId);
  const flush = () => void outbox.flush();
  function reread() {
    outbox.reread();
    outbox.typed.reread();
  }
  const timer = setInterval(flush, RETRY_EVERY_MS);
  reread();
  flush();
  addEventListener('online', flush);
  addEventListener('storage', reread);
  return () => {
    clearInterval(timer);
    removeEventListener('online', flush);
    removeEventListener('storage', reread);
    // A sign-out has cleared the storage, so clear the copy in memory too.
    outbox.store.setState({ delivered: [] });
    reread();
  };
}

export const useOutbox = () => outboxOf(useMember().id);

export interface Pending {
  state: 'refused' | 'waiting' | 'typed';
  text: string;
}

/** For each member with anything unsent, the message that most needs attention. */
export function usePendingMessages(): Map<string, Pending> {
  const outbox = useOutbox();
  const typed = useStore(outbox.typed.store);
  const { unsent } = useStore(outbox.store);
  const pending = new Map<string, Pending>();
  for (const [userId, text] of Object.entries(typed))
    if (text?.trim()) pending.set(userId, { state: 'typed', text });
  for (const { userId, text, refusal } of unsent)
    if (refusal || pending.get(userId)?.state !== 'refused')
      pending.set(userId, { state: refusal ? 'refused' : 'waiting', text });
  return pending;
}
