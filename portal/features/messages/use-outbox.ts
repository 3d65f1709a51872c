import { useEffect, useState } from 'react';
import { draftStore } from '#portal/common/draft-store.ts';
import { useMember } from '#portal/common/use-member.ts';
import { api } from '#shared/ui/api.ts';
import { createOutbox, type Outbox, type Unsent } from './outbox.ts';

const RETRY_EVERY_MS = 5000;
/** On a weak signal a request can hang for minutes, and hold up all that follow it. */
const GIVE_UP_AFTER_MS = 20_000;

const deliver = ({ userId, clientId, text }: Unsent) =>
  api.post(
    '/user/messages/send',
    { userId, clientId, text },
    { signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) },
  );

/** The member's outbox, which outlives a reload and goes when they sign out. */
export function useOutbox(): Outbox {
  const { id } = useMember();
  const [outbox] = useState(() =>
    createOutbox(draftStore<Unsent[]>('localStorage', id, 'outbox'), deliver),
  );

  useEffect(() => {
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
  }, [outbox]);

  return outbox;
}
