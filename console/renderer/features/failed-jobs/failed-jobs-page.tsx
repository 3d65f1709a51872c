import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable } from '#console/renderer/common/data-table.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import { ListPager, ListResult } from '#console/renderer/common/list-result.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { failedJobCalls } from '#shared/contracts/calls/site/failed-jobs.ts';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';
import { changeJobs } from './change-jobs.ts';
import { useJobColumns, type FailedJob } from './job-columns.tsx';
import { RetryButton } from './retry-button.tsx';

const schema = failedJobCalls['/admin/jobs'].input;

/** The outcome of a retry shows within moments. */
const refreshInterval = (list?: Output<'/admin/jobs'>) =>
  list?.jobs.some(({ state }) => state === 'trying') ? 2000 : 20_000;

export function FailedJobsPage() {
  const { t } = useTranslation('console-jobs');
  const { values: paging, change: setPaging } = useAddress(schema);
  const call = usePost('/admin/jobs', paging, {
    refreshInterval,
    keepPreviousData: true,
    onSuccess: () => void refreshCalls('/admin/jobs/count'),
  });
  const [discarding, setDiscarding] = useState<FailedJob | 'givenUp'>();
  const columns = useJobColumns(setDiscarding);
  const { jobs, total = 0, givenUp = 0 } = call.data ?? {};

  const actions = total > 0 && (
    <>
      {givenUp > 0 && (
        <Button variant="secondary" onClick={() => setDiscarding('givenUp')}>
          {t('discard.givenUp', { number: formatCount(givenUp) })}
        </Button>
      )}
      <RetryButton />
    </>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={actions}>
      <ListResult
        call={call}
        isEmpty={call.data?.total === 0}
        empty={<EmptyState icon={<CircleCheck />} title={t('none')} />}
      >
        <DataTable label={t('title')} columns={columns} rows={jobs} rowId={({ id }) => id} />
        <ListPager {...paging} total={total} busy={call.isLoading} onChange={setPaging} />
      </ListResult>
      {discarding && (
        <ConfirmDialog
          open
          danger
          title={discarding === 'givenUp' ? t('discard.givenUpQuestion') : t('discard.question')}
          confirmLabel={t('discard.one')}
          onConfirm={() =>
            changeJobs(
              discarding === 'givenUp'
                ? api.post('/admin/jobs/discardGivenUp')
                : api.post('/admin/jobs/discard', { jobId: discarding.id }),
            )
          }
          onClose={() => setDiscarding(undefined)}
        >
          <p>{t('discard.text')}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
