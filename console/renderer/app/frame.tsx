import { WifiOff } from 'lucide-react';
import { Suspense, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import {
  NavigationType,
  Outlet,
  useLocation,
  useNavigate,
  useNavigationType,
} from 'react-router-dom';
import { useRefusals } from '#console/renderer/entities/case/refusals.ts';
import { StaffContext } from '#console/renderer/common/use-staff.ts';
import { useCommands } from '#console/renderer/features/desktop/use-commands.ts';
import { SessionGate } from '#console/renderer/features/sign-in/session-gate.tsx';
import { useLock } from '#console/renderer/features/sign-in/use-lock.ts';
import type { StaffSelf } from '#shared/contracts/records/staff.ts';
import { Spinner } from '#shared/ui/loading.tsx';
import { SignOutQuestion } from '#shared/ui/sign-out-question.tsx';
import { useRestoredScroll } from '#shared/ui/history-state.ts';
import { toast } from '#shared/ui/toast.ts';
import { DraftOwner } from '#shared/ui/draft-owner.ts';
import { useOnline } from '#shared/ui/use-online.ts';
import styles from './frame.module.css';
import { RefusalNotices } from './refusal-notices.tsx';
import { TopBar } from './top-bar.tsx';
import { UndoBar } from './undo-bar.tsx';

export function Frame({ signedIn }: { signedIn: StaffSelf }) {
  const { staff, lock, onUnlocked } = useLock(signedIn);
  const navigate = useNavigate();
  useCommands((command) => {
    if (command.type === 'open' && !staff.hold) void navigate(`/admin/${command.page}`);
    // The Lock menu item was chosen, or the computer locked or went to sleep.
    if (command.type === 'lock') lock();
  });
  // Both may name a member, and belong to this sign-in alone.
  useEffect(() => {
    useRefusals.setState({ refusals: [] });
    return () => toast.dismiss();
  }, []);
  return (
    <StaffContext value={staff}>
      <DraftOwner value={staff.id}>
        <SessionGate onUnlocked={onUnlocked}>
          <Workspace onLock={lock} />
        </SessionGate>
      </DraftOwner>
    </StaffContext>
  );
}

function Workspace({ onLock }: { onLock: () => void }) {
  const { t } = useTranslation('console-app');
  const { key, pathname } = useLocation();
  const arrival = useNavigationType();
  const online = useOnline();
  const main = useRef<HTMLElement>(null);

  const shown = useRef(pathname);
  useLayoutEffect(() => {
    const staysInPlace = arrival === NavigationType.Replace && shown.current === pathname;
    if (arrival !== NavigationType.Pop && !staysInPlace) scrollTo(0, 0);
  }, [key, pathname, arrival]);
  useRestoredScroll('window');

  // A new page takes the keyboard, as it would after a page load.
  useEffect(() => {
    if (shown.current !== pathname && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);

  return (
    <div className={styles.frame}>
      <header className={styles.header}>
        <button type="button" className={styles.skip} onClick={() => main.current?.focus()}>
          {t('skip')}
        </button>
        <TopBar onLock={onLock} />
        {!online && (
          <p role="alert" className={styles.offline}>
            <WifiOff /> {t('offline')}
          </p>
        )}
        <RefusalNotices />
      </header>
      <main ref={main} tabIndex={-1}>
        <Suspense fallback={<Spinner page />}>
          <Outlet />
        </Suspense>
      </main>
      <UndoBar />
      <SignOutQuestion />
    </div>
  );
}
