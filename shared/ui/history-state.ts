import { useEffect, useLayoutEffect, useState, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

// UI state for each entry of the tab's history, restored on Back. It holds no personal data.

const STORAGE_KEY = 'sobat_places';
const MOST_STORED = 300;

/** A phone may unload a background tab and load it again, so the state is kept in storage. */
function placesOfThisTab(): Map<string, unknown> {
  const kept = new Map<string, unknown>();
  if (import.meta.env.SSR) return kept;
  try {
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const stored = arrival?.type === 'navigate' ? null : sessionStorage.getItem(STORAGE_KEY);
    for (const [name, place] of JSON.parse(stored ?? '[]') as [string, unknown][])
      kept.set(name, place);
    document.addEventListener('visibilitychange', () =>
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...kept].slice(-MOST_STORED))),
    );
  } catch {
    // Storage is switched off, so they last as long as the page.
  }
  return kept;
}

const places = placesOfThisTab();

/** Like `useState`, but Back finds the value as it was left. `name` is unique within the page. */
export function useHistoryState<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value) => void] {
  const id = `${useLocation().key} ${name}`;
  const recall = (otherwise: Value) => (places.get(id) as Value | undefined) ?? otherwise;
  const [held, setHeld] = useState(() => ({ id, value: recall(initial) }));
  if (held.id !== id) setHeld({ id, value: recall(held.value) });
  useEffect(() => void places.set(held.id, held.value), [held]);
  return [held.value, (value) => setHeld((before) => ({ ...before, value }))];
}

/** Back scrolls `box`, or else the window, to where it was, as soon as there is enough to scroll. */
export function useRestoredScroll(name: string, box?: RefObject<HTMLElement | null>): void {
  const id = `${useLocation().key} ${name}`;
  const cameBack = useNavigationType() === NavigationType.Pop;

  useLayoutEffect(() => {
    const scroller = box?.current ?? document.documentElement;
    let wanted = cameBack ? (places.get(id) as [left: number, top: number] | undefined) : undefined;
    function restore() {
      if (!wanted) return;
      scroller.scrollTo(...wanted);
      if (Math.hypot(scroller.scrollLeft - wanted[0], scroller.scrollTop - wanted[1]) < 1)
        wanted = undefined;
    }
    function remember() {
      if (!wanted) places.set(id, [scroller.scrollLeft, scroller.scrollTop]);
    }
    restore();
    remember();

    const growth = new ResizeObserver(restore);
    growth.observe(box?.current?.firstElementChild ?? document.body);
    const leaving = new AbortController();
    const options = { passive: true, signal: leaving.signal };
    (box?.current ?? window).addEventListener('scroll', remember, options);
    // Stops restoring once the person scrolls for themselves.
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      addEventListener(type, () => (wanted = undefined), options);
    return () => {
      growth.disconnect();
      leaving.abort();
    };
  }, [id, cameBack, box]);

  // The browser would restore the window's position before the page is drawn. After a reload it helps.
  useEffect(() => {
    if (box) return;
    const handBack = () => (history.scrollRestoration = 'auto');
    history.scrollRestoration = 'manual';
    addEventListener('pagehide', handBack);
    return () => removeEventListener('pagehide', handBack);
  }, [id, box]);
}
