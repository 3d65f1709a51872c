import { useEffect } from 'react';

/** While `hasWork`, the browser asks before the tab is closed or reloaded. */
export function useAskBeforeClosing(hasWork: boolean): void {
  useEffect(() => {
    if (!hasWork) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [hasWork]);
}
