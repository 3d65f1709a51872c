import { CircleArrowUp, RotateCw, ServerOff } from 'lucide-react';
import { useTransition, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bridge, Connection } from '#console/bridge.ts';
import { BUILT_IN_LOGO } from '#shared/domain/built-in-logo.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LanguageSwitch } from '#shared/ui/language-switch.tsx';
import { LogoMark } from '#shared/ui/logo.tsx';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import styles from './desktop.module.css';
import { ServerForm } from './server-form.tsx';

type Trouble<State> = Extract<Connection, { state: State }> & { onChangeServer: () => void };

function Screen({ title, children }: { title: string; children: ReactNode }) {
  usePageTitle(title);
  return (
    <main className={styles.screen}>
      <Card className={styles.card}>{children}</Card>
      <LanguageSwitch />
    </main>
  );
}

export function FirstRunScreen({ bridge }: { bridge: Bridge }) {
  const { t } = useTranslation('console-desktop');
  return (
    <Screen title={t('firstRun.title')}>
      <header className={styles.welcome}>
        <LogoMark src={BUILT_IN_LOGO} size={56} />
        <h1>{t('firstRun.title')}</h1>
        <p>{t('firstRun.lead')}</p>
      </header>
      <ServerForm bridge={bridge} />
    </Screen>
  );
}

export function UnreachableScreen({
  server,
  problem,
  onRetry,
  onChangeServer,
}: Trouble<'unreachable'> & { onRetry: () => Promise<void> }) {
  const { t } = useTranslation(['console-desktop', 'ui']);
  const [busy, startRetry] = useTransition();
  return (
    <Screen title={t('unreachable.title')}>
      <EmptyState
        heading="h1"
        tone="warning"
        icon={<ServerOff />}
        title={t('unreachable.title')}
        action={
          <>
            <Button icon={<RotateCw />} busy={busy} onClick={() => startRetry(onRetry)}>
              {t('ui:retry')}
            </Button>
            <Button variant="secondary" onClick={onChangeServer}>
              {t('changeServer')}
            </Button>
          </>
        }
      >
        <p className={styles.server}>{server}</p>
        <p>{t(`problem.${problem}`)}</p>
        <p>{t('unreachable.retrying')}</p>
      </EmptyState>
    </Screen>
  );
}

export function TooOldScreen({
  bridge,
  server,
  installed,
  needed,
  canUpdate,
  onChangeServer,
}: Trouble<'tooOld'> & { bridge: Bridge }) {
  const { t } = useTranslation('console-desktop');
  const [busy, startUpdate] = useTransition();
  return (
    <Screen title={t('tooOld.title')}>
      <EmptyState
        heading="h1"
        tone="warning"
        icon={<CircleArrowUp />}
        title={t('tooOld.title')}
        action={
          <>
            {canUpdate && (
              <Button busy={busy} onClick={() => startUpdate(() => bridge.checkForUpdates())}>
                {t('tooOld.update')}
              </Button>
            )}
            <Button variant="secondary" onClick={onChangeServer}>
              {t('changeServer')}
            </Button>
          </>
        }
      >
        <p>{t('tooOld.versions', { installed, needed })}</p>
        {!canUpdate && <p>{t('tooOld.askForInstaller')}</p>}
        <p>{t('tooOld.meanwhile')}</p>
        <p className={styles.server}>{`${server}/admin`}</p>
      </EmptyState>
    </Screen>
  );
}
