import { useEffect, useState } from 'react';
import { useMember } from '#portal/common/use-member.ts';
import { api } from '#shared/ui/api.ts';
import { outboxShelf } from './outbox-shelf.ts';
import { createOutbox, type Outbox, type Unsent } from './outbox.ts';

const RETRY_EVERY_MS = 5000;

const deliver = ({ userId, clientId, text }: Unsent) =>
  api.post('/user/messages/send', { userId, clientId, text });

export const openOutbox = (memberId: string) => createOutbox(outboxShelf(memberId), deliver);

/** Answers the way to stop. */
export function keepSending(outbox: Outbox): () => void {
  const flush = () => void outbox.flush();
  const timer = setInterval(flush, RETRY_EVERY_MS);
  flush();
  addEventListener('online', flush);
  addEventListener('storage', outbox.reread);
  return () => {
    clearInterval(timer);
    removeEventListener('online', flush);
    removeEventListener('storage', outbox.reread);
  };
}

export function useOutbox(): Outbox {
  const { id } = useMember();
  const [outbox] = useState(() => openOutbox(id));
  useEffect(() => keepSending(outbox), [outbox]);
  return outbox;
}
