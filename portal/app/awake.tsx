import { useEffect, type ReactNode } from 'react';
import { ASLEEP_ID } from '#shared/pages/first-view.ts';
import { keepOfflineNotice } from './offline-support.ts';

/** Does what has to wait until React has the page. */
export function Awake({ children }: { children: ReactNode }) {
  useEffect(() => {
    document.getElementById(ASLEEP_ID)?.removeAttribute('disabled');
    if (import.meta.env.PROD) keepOfflineNotice();
  }, []);
  return children;
}
