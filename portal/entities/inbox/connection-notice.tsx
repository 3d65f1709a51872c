import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useOnline } from '#shared/ui/use-online.ts';
import { useConnection } from './live-updates.ts';

interface ConnectionNoticeProps {
  /** The page's own last fetch failed, whatever the poll says. */
  behind?: boolean;
  className?: string;
}

/** Warns that live updates have stopped. Offline, the frame already says so. */
export function ConnectionNotice({ behind, className }: ConnectionNoticeProps) {
  const { t } = useTranslation(['portal-interests', 'ui']);
  const { lost, reconnect } = useConnection();
  const online = useOnline();
  if (!online || !(lost || behind)) return null;
  const retry = (
    <Button variant="secondary" size="small" onClick={reconnect}>
      {t('ui:retry')}
    </Button>
  );
  return (
    <Notice tone="warning" className={className} action={retry}>
      {t('notConnected')}
    </Notice>
  );
}
