import { useLayoutEffect, useRef, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { useRestoredScroll } from '#shared/ui/history-state.ts';

/** Scrolls and moves the focus as loading a new page would. A change of query alone does neither. */
export function useScrollAndFocus(main: RefObject<HTMLElement | null>): void {
  const { key, pathname, hash } = useLocation();
  const cameBack = useNavigationType() === NavigationType.Pop;
  const shown = useRef({ key, pathname });

  useLayoutEffect(() => {
    const isNewPage = shown.current.pathname !== pathname;
    if (shown.current.key !== key && !cameBack) {
      const target = hash ? document.getElementById(hash.slice(1)) : null;
      if (target) target.scrollIntoView();
      else if (isNewPage) scrollTo(0, 0);
    }
    if (isNewPage && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    shown.current = { key, pathname };
  }, [key, pathname, hash, cameBack, main]);
  useRestoredScroll('window');
}
