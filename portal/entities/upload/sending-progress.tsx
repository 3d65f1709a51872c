import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import styles from './uploads.module.css';

const ASK_EVERY_MS = 700;

interface SendingProgressProps {
  /** Of the bytes that have left. */
  share: number;
  /** Names the upload to the server, which then says how far it has read it. */
  ticket?: string;
  onCancel: () => void;
}

export function SendingProgress({ share, ticket, onCancel }: SendingProgressProps) {
  const { t } = useTranslation(['portal-photos', 'ui']);
  const isSent = share >= 1;
  const { data } = useGet('/upload/progress', isSent && ticket ? { ticket } : null, {
    refreshInterval: ASK_EVERY_MS,
    dedupingInterval: 0,
  });
  const progress = data?.progress;

  return (
    <div className={styles.progress}>
      <label>
        {!isSent && t('sending', { percent: Math.round(share * 100) })}
        {isSent && (progress ? t(`stage.${progress.stage}`) : t('checking'))}
        <progress max={100} value={isSent ? progress?.percent : share * 100} />
      </label>
      <Button variant="ghost" size="small" onClick={onCancel}>
        {t('ui:cancel')}
      </Button>
    </div>
  );
}

export function WaitingForRoom({ onCancel }: Pick<SendingProgressProps, 'onCancel'>) {
  const { t } = useTranslation(['portal-photos', 'ui']);
  return (
    <div className={styles.progress}>
      <label>
        {t('queued')}
        <progress />
      </label>
      <Button variant="ghost" size="small" onClick={onCancel}>
        {t('ui:cancel')}
      </Button>
    </div>
  );
}
