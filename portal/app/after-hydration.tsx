import { useEffect, type ReactNode } from 'react';
import { DISABLED_FIELDSET_ID } from '#shared/pages/first-view.ts';
import { keepOfflineNotice } from './offline-support.ts';

/** Once React has mounted, enables the prerendered controls and sets up the offline notice. */
export function AfterHydration({ children }: { children: ReactNode }) {
  useEffect(() => {
    document.getElementById(DISABLED_FIELDSET_ID)?.removeAttribute('disabled');
    if (import.meta.env.PROD) keepOfflineNotice();
  }, []);
  return children;
}
