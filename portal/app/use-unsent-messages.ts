import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { outboxShelf } from '#portal/features/messages/outbox-shelf.ts';

/** What was written without a signal goes from any page. The code is fetched only if some waits. */
export function useUnsentMessages(memberId: string): void {
  const { pathname } = useLocation();
  useEffect(() => {
    if (pathname === '/messages' || !outboxShelf(memberId).read()) return;
    const sending = import('#portal/features/messages/use-outbox.ts').then(
      ({ keepSending, openOutbox }) => keepSending(openOutbox(memberId)),
      // The next page tries again.
      () => undefined,
    );
    return () => void sending.then((stop) => stop?.());
  }, [memberId, pathname]);
}
