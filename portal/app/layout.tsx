import { WifiOff } from 'lucide-react';
import { lazy, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useLocation } from 'react-router-dom';
import { useSignOutWatch } from '#portal/entities/member/sign-out-state.ts';
import { useOnline } from '#shared/ui/use-online.ts';
import { ContactBanner } from './contact-banner.tsx';
import { useDevanagariFont } from './devanagari-font.ts';
import { ErrorBoundary } from './error-boundary.tsx';
import { Footer } from './footer.tsx';
import styles from './layout.module.css';
import { SignOutQuestion } from './lazy-member-bar.ts';
import { useTextFailure } from './texts.ts';
import { TopBar } from './top-bar.tsx';
import { useScrollAndFocus } from './use-scroll-and-focus.ts';
import { useSessionWatch } from './use-session-watch.ts';

const CandidateBar = lazy(() => import('./candidate-bar.tsx'));

/** Hands texts that failed to download to the error page, in place of a page of bare keys. */
function TextsWatch() {
  const { failure } = useTextFailure();
  if (failure) throw failure;
  return null;
}

export function Layout() {
  const { t } = useTranslation('portal-app');
  const member = useSessionWatch();
  const online = useOnline();
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useScrollAndFocus(main);
  useDevanagariFont();
  useSignOutWatch(member?.id);

  return (
    <div className={styles.layout} data-family={member?.sharesSignIn}>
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
      <header>
        <ContactBanner />
        <TopBar member={member} />
      </header>
      {member?.sharesSignIn && <CandidateBar member={member} />}
      <div role="status" className={styles.offline}>
        {!online && (
          <p>
            <WifiOff /> {t('offline.notice')}
          </p>
        )}
      </div>
      <main id="main" ref={main} tabIndex={-1}>
        <ErrorBoundary resetKey={pathname}>
          <TextsWatch />
          <Outlet />
        </ErrorBoundary>
      </main>
      <Footer />
      {member && <SignOutQuestion />}
    </div>
  );
}
