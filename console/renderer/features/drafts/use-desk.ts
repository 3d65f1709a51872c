import { useEffect, useState } from 'react';
import type { Input, Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { LOOK_EVERY } from './queue.ts';

type Wish = Input<'/admin/drafts/take'>;
type Answer = Partial<Output<'/admin/drafts/take'>> & { to: Wish; error?: unknown };

/** The draft that this clerk has open. It is not cached, since taking one holds it. */
export function useDesk(firstId: string | null) {
  const [wish, setWish] = useState<Wish>({ draftId: firstId });
  const [answer, setAnswer] = useState<Answer>();

  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function take() {
      const taken: Omit<Answer, 'to'> = await api
        .post('/admin/drafts/take', wish, { readOnly: true })
        .catch((error: unknown) => ({ error }));
      if (!isWanted) return;
      setAnswer({ ...taken, to: wish });
      const moreToCome = !wish.draftId && !taken.draft && taken.counts?.waiting;
      if (moreToCome) timer = setTimeout(() => void take(), LOOK_EVERY);
    }
    void take();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [wish]);

  const { draft, counts, error } = (answer?.to === wish && answer) || {};
  const { skip = [], draftId } = wish;
  return {
    draft,
    counts,
    error,
    askedForOne: Boolean(draftId),
    retry: () => setWish({ ...wish }),
    next: () => setWish({ skip }),
    skip: (id: string) => setWish({ skip: [...skip, id] }),
    startOver: () => setWish({}),
  };
}

export type Desk = ReturnType<typeof useDesk>;
