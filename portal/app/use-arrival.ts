import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** How far each history entry was scrolled. */
const positions = new Map<string, number>();

/** Scrolls and moves the focus as loading a new page would. A change of query alone does neither. */
export function useArrival(main: RefObject<HTMLElement | null>): void {
  const { key, pathname, hash } = useLocation();
  const cameBack = useNavigationType() === NavigationType.Pop;
  const shown = useRef({ key, pathname });

  useLayoutEffect(() => {
    const isNewPage = shown.current.pathname !== pathname;
    if (shown.current.key !== key) {
      const target = hash ? document.getElementById(hash.slice(1)) : null;
      if (cameBack) scrollTo(0, positions.get(key) ?? 0);
      else if (target) target.scrollIntoView();
      else if (isNewPage) scrollTo(0, 0);
    }
    if (isNewPage && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    shown.current = { key, pathname };

    const remember = () => positions.set(key, scrollY);
    remember();
    addEventListener('scroll', remember, { passive: true });
    return () => removeEventListener('scroll', remember);
  }, [key, pathname, hash, cameBack, main]);

  // The browser would restore the position before the page is drawn. After a reload it does well.
  useEffect(() => {
    const handBack = () => (history.scrollRestoration = 'auto');
    history.scrollRestoration = 'manual';
    addEventListener('pagehide', handBack);
    return () => removeEventListener('pagehide', handBack);
  }, [key]);
}
