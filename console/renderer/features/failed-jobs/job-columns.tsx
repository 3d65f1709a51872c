import { useTranslation } from 'react-i18next';
import type { Column } from '#console/renderer/common/data-table.tsx';
import { formatCount, formatWhen } from '#console/renderer/common/format.ts';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import type { Output } from '#shared/contracts/table.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import styles from './failed-jobs.module.css';
import { RetryButton } from './retry-button.tsx';

export type FailedJob = Output<'/admin/jobs'>['jobs'][number];

const TONES = { trying: 'info', waiting: 'warning', givenUp: 'danger' } as const;

export function useJobColumns(onDiscard: (job: FailedJob) => void): Column<FailedJob>[] {
  const { t } = useTranslation(['console-jobs', 'console-events']);
  return [
    {
      header: t('heading.task'),
      kind: 'name',
      cell: (job) => (
        <>
          {t(`console-events:task.${job.task}`)}
          <Aside>#{job.id}</Aside>
        </>
      ),
    },
    { header: t('heading.cause'), kind: 'prose', cell: (job) => t(`cause.${job.cause}`) },
    { header: t('heading.lastFailed'), cell: (job) => formatWhen(job.lastFailedAt) },
    { header: t('heading.failures'), kind: 'number', cell: (job) => formatCount(job.failures) },
    {
      header: t('heading.state'),
      cell: (job) => (
        <>
          <Badge tone={TONES[job.state]}>{t(`state.${job.state}`)}</Badge>
          {job.nextTryAt && <Aside>{formatWhen(job.nextTryAt)}</Aside>}
        </>
      ),
    },
    {
      header: t('heading.actions'),
      cell: (job) => (
        <div className={styles.buttons}>
          <RetryButton jobId={job.id} />
          {job.mayDiscard && (
            <Button variant="ghost" size="small" onClick={() => onDiscard(job)}>
              {t('discard.one')}
            </Button>
          )}
        </div>
      ),
    },
  ];
}
