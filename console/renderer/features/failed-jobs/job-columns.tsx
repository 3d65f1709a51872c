import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { columnsOf } from '#console/renderer/common/data-table.tsx';
import { formatCount } from '#console/renderer/common/format-count.ts';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import styles from './failed-jobs.module.css';
import { RetryButton } from './retry-button.tsx';

export type FailedJob = Output<'/admin/jobs'>['jobs'][number];

const TONES = { trying: 'info', waiting: 'warning', givenUp: 'danger' } as const;
const column = columnsOf<FailedJob>();

export function useJobColumns(onDiscard: (job: FailedJob) => void) {
  const { t } = useTranslation(['console-jobs', 'console-events']);
  const language = useLanguage();
  return useMemo(
    () =>
      column.columns([
        column.accessor('task', {
          header: t('heading.task'),
          meta: { kind: 'name' },
          cell: ({ row: { original: job } }) => (
            <>
              {t(`console-events:task.${job.task}`)}
              <Aside>#{job.id}</Aside>
            </>
          ),
        }),
        column.accessor('cause', {
          header: t('heading.cause'),
          meta: { kind: 'prose' },
          cell: ({ getValue }) => t(`cause.${getValue()}`),
        }),
        column.accessor('lastFailedAt', {
          header: t('heading.lastFailed'),
          cell: ({ getValue }) => formatInstant(getValue(), language),
        }),
        column.accessor('failures', {
          header: t('heading.failures'),
          meta: { kind: 'number' },
          cell: ({ getValue }) => formatCount(getValue()),
        }),
        column.accessor('state', {
          header: t('heading.state'),
          cell: ({ row: { original: job } }) => (
            <>
              <Badge tone={TONES[job.state]}>{t(`state.${job.state}`)}</Badge>
              {job.nextTryAt && <Aside>{formatInstant(job.nextTryAt, language)}</Aside>}
            </>
          ),
        }),
        column.display({
          id: 'actions',
          header: t('heading.actions'),
          cell: ({ row: { original: job } }) => (
            <div className={styles.buttons}>
              <RetryButton jobId={job.id} />
              {job.mayDiscard && (
                <Button variant="ghost" size="small" onClick={() => onDiscard(job)}>
                  {t('discard.one')}
                </Button>
              )}
            </div>
          ),
        }),
      ]),
    [t, language, onDiscard],
  );
}
