import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { RENEW_CLAIM_MS } from '#console/renderer/entities/case/claims.ts';
import { useRecentDecisions } from '#console/renderer/entities/case/recent-decisions.ts';
import { useBacklog } from '#console/renderer/entities/case/use-backlog.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { ReviewQueue } from '#shared/domain/review.ts';
import { useOnline } from '#shared/ui/use-online.ts';
import { useAskBeforeClosing } from '#shared/ui/use-ask-before-closing.ts';
import { Decisions } from './decisions.ts';
import { Queue } from './queue.ts';

/** A queue that is open for as long as its page is. */
export function useQueue(name: ReviewQueue) {
  const staff = useStaff();
  const [queue] = useState(() => new Queue(name));
  const [decisions] = useState(() => new Decisions(queue, staff.id));
  const progress = useStore(decisions.store);
  const undoing = useRecentDecisions(({ busy }) => busy);
  const waiting = useBacklog()?.[name].waiting;
  const online = useOnline();
  const atWork = staff.hold === null && online;

  useEffect(() => {
    const leaving = new AbortController();
    addEventListener('pagehide', () => queue.close(), { signal: leaving.signal });
    addEventListener('pageshow', () => queue.open(), { signal: leaving.signal });
    queue.open();
    return () => {
      leaving.abort();
      queue.close();
      decisions.handOver();
    };
  }, [queue, decisions]);

  // While the console is locked the claims expire, and other reviewers get the cases.
  useEffect(() => {
    if (!atWork) return;
    void queue.renew();
    const timer = setInterval(() => void queue.renew(), RENEW_CLAIM_MS);
    return () => clearInterval(timer);
  }, [queue, atWork]);

  useEffect(() => {
    if (waiting) void queue.fill();
  }, [queue, waiting]);

  useAskBeforeClosing(progress.sending > 0 || progress.failedDecisions.length > 0);

  return { queue, decisions, waiting, undoing, ...useStore(queue.store), ...progress };
}

export type QueueWork = ReturnType<typeof useQueue>;
