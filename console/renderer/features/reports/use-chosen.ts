import { useState } from 'react';
import { useStaff } from '#console/renderer/common/use-staff.ts';

/** A queue with deadlines of two hours must not wait for the window to lose and regain focus. */
export const useLiveQueue = () => ({ refreshInterval: useStaff().hold ? 0 : 20_000 });

/**
 * The item of a queue that is on show. Only the reader changes it, never a refresh: the shortcut
 * keys and a half-written note belong to it. `view` names the filters and the page.
 */
export function useChosen<Item extends { id: string }>(
  view: string,
  listed: Item[] | undefined,
  askedId: string | null,
) {
  const [held, setHeld] = useState<{ view: string; item?: Item }>({ view });
  const last = held.view === view ? held.item : undefined;
  const find = (wanted?: string | null) => listed?.find(({ id }) => id === wanted);
  const item = find(askedId) ?? find(last?.id) ?? last ?? listed?.[0];
  if (held.view !== view || held.item !== item) setHeld({ view, item });

  return {
    item,
    /** As it was last listed. It has been closed, or pushed to another page. */
    unlisted: item && !find(item.id) ? item : undefined,
    /** Once the reader has closed it, and the list is fresh. */
    moveOn: () => setHeld({ view }),
  };
}
