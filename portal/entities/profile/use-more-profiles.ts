import { useEffect, useEffectEvent, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import { mutate, type Arguments } from 'swr';
import { useHistoryState } from '#shared/ui/history-state.ts';
import { focusCard } from './profile-grid.tsx';

interface ProfilePages {
  userData: { id: string }[];
  nextCursor: string | null;
  /** How many have been joined. The server's own answer is one. */
  pages?: number;
}

function append<List extends ProfilePages>(shown: List, page: List): List {
  // Someone who edits their profile between two pages may be on both.
  const ids = new Set(shown.userData.map(({ id }) => id));
  return {
    ...page,
    userData: [...shown.userData, ...page.userData.filter(({ id }) => !ids.has(id))],
    pages: (shown.pages ?? 1) + 1,
  };
}

/**
 * Adds the next page to the list that is cached under `key`, and focuses its first profile.
 * If Back finds fewer pages than were left, after a reload or a later visit, it fetches them again.
 */
export function useMoreProfiles<List extends ProfilePages>(
  key: Arguments,
  list: List | undefined,
  fetchPage: (cursor: string | null | undefined) => Promise<List>,
): () => Promise<void> {
  const cameBack = useNavigationType() === NavigationType.Pop;
  const [pagesLeft, setPagesLeft] = useHistoryState('profile pages', 1);
  const pages = list?.pages ?? 1;
  const missingFrom = cameBack && pages < pagesLeft ? list?.nextCursor : null;
  if (list && !missingFrom && pages !== pagesLeft) setPagesLeft(pages);

  async function loadMore() {
    const cursor = list?.nextCursor;
    const page = await fetchPage(cursor);
    const extend = (shown?: List) =>
      shown && shown.nextCursor === cursor ? append(shown, page) : shown;
    await mutate<List>(key, extend, { revalidate: false });
    return page.userData[0]?.id;
  }

  // If it fails, the button is still there.
  const catchUp = useEffectEvent(() => void loadMore().catch(() => {}));
  useEffect(() => {
    if (missingFrom) catchUp();
  }, [missingFrom]);

  const [firstAdded, setFirstAdded] = useState<string>();
  useEffect(() => {
    if (firstAdded) focusCard(firstAdded);
  }, [firstAdded]);

  return async () => setFirstAdded(await loadMore());
}
