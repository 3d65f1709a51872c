import { Download } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatWhen } from '#console/renderer/common/format.ts';
import { BackupWarnings, useBackups } from '#console/renderer/entities/backup/backup-warnings.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './backups.module.css';
import { DownloadDialog } from './download-dialog.tsx';

const sizeOf = (bytes: number) =>
  bytes < 1e9 ? `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;

export function BackupsPage() {
  const { t } = useTranslation('console-backups');
  const { data, error, mutate } = useBackups();
  const [isAsking, setAsking] = useState(false);

  return (
    <Page width="narrow" title={t('title')} lead={data?.isOn && t('lead')}>
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
      {data?.isOn === false && <Notice>{t('off')}</Notice>}
      <BackupWarnings />
      {data?.last && (
        <Card className={styles.card}>
          <h2>{t('last')}</h2>
          <p className={styles.when}>
            {formatWhen(data.last.takenAt)} · {sizeOf(data.last.bytes)}
          </p>
          <p>{t('advice')}</p>
          <Button onClick={() => setAsking(true)}>
            <Download /> {t('download.open')}
          </Button>
        </Card>
      )}
      {isAsking && <DownloadDialog onClose={() => setAsking(false)} />}
    </Page>
  );
}
