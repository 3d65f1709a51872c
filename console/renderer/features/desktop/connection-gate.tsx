import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bridge } from '#console/bridge.ts';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useOnline } from '#shared/ui/use-online.ts';
import styles from './desktop.module.css';
import { FirstRunScreen, TooOldScreen, UnreachableScreen } from './screens.tsx';
import { ServerForm } from './server-form.tsx';
import { useConnection } from './use-connection.ts';
import { useCommands } from './use-commands.ts';

export function ConnectionGate({ bridge, children }: { bridge: Bridge; children: ReactNode }) {
  const { t } = useTranslation('console-desktop');
  const { connection, wasReady, recheck } = useConnection(bridge);
  const [changing, setChanging] = useState(false);
  // The console has its own banner for a computer that is offline.
  const online = useOnline();

  const language = currentLanguage();
  useEffect(() => void bridge.setLanguage(language), [bridge, language]);
  useCommands(({ type }) => {
    if (type === 'changeServer') setChanging(true);
  });

  if (!connection) return <Spinner page label={t('connecting')} />;
  if (connection.state === 'unset') return <FirstRunScreen bridge={bridge} />;

  const onChangeServer = () => setChanging(true);
  const unreachable = connection.state === 'unreachable';
  return (
    <>
      {connection.state === 'tooOld' ? (
        <TooOldScreen {...connection} bridge={bridge} onChangeServer={onChangeServer} />
      ) : unreachable && !wasReady ? (
        <UnreachableScreen {...connection} onRetry={recheck} onChangeServer={onChangeServer} />
      ) : (
        children
      )}
      {unreachable && wasReady && online && (
        <Notice tone="warning" title={t('unreachable.title')} className={styles.banner}>
          {t('unreachable.retrying')}
        </Notice>
      )}
      <Dialog open={changing} onClose={() => setChanging(false)} title={t('changeServer')}>
        <ServerForm bridge={bridge} current={connection.server} />
      </Dialog>
    </>
  );
}
