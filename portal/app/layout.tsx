import i18next from 'i18next';
import { WifiOff } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router-dom';
import { useLeaving } from '#portal/common/sign-out.ts';
import { useOnline } from '#shared/ui/use-online.ts';
import { ContactBanner } from './contact-banner.tsx';
import { Footer } from './footer.tsx';
import styles from './layout.module.css';
import { TopBar } from './top-bar.tsx';
import { useSessionWatch } from './use-session-watch.ts';

/** Hands texts that failed to download to the error page, in place of a page of bare keys. */
function useTextsOrThrow() {
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    const onFailure = (_language: string, _namespace: string, error: unknown) => setFailure(error);
    i18next.on('failedLoading', onFailure);
    return () => i18next.off('failedLoading', onFailure);
  }, []);
  if (failure) throw failure;
}

/** Tells a keyboard or a screen reader that the page has changed, unless the page took the focus. */
function useFocusOnArrival() {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current !== pathname && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);
  return main;
}

export function Layout() {
  const { t } = useTranslation('portal-app');
  const member = useSessionWatch();
  const online = useOnline();
  const moving = useNavigation().state !== 'idle';
  const main = useFocusOnArrival();
  const { key } = useLocation();
  useEffect(() => useLeaving.setState(false), [key]);
  useTextsOrThrow();

  return (
    <div className={styles.layout}>
      <a
        className={styles.skip}
        href="#main"
        onClick={(event) => {
          event.preventDefault();
          main.current?.focus();
        }}
      >
        {t('skip')}
      </a>
      {moving && <div className={styles.progress} />}
      <header>
        <ContactBanner />
        <TopBar member={member} />
      </header>
      <div role="status" className={styles.offline}>
        {!online && (
          <p>
            <WifiOff /> {t('offline.notice')}
          </p>
        )}
      </div>
      <main id="main" ref={main} tabIndex={-1}>
        <Outlet />
      </main>
      <Footer />
      <ScrollRestoration
        getKey={(location) => (location.key === 'default' ? location.pathname : location.key)}
      />
    </div>
  );
}
