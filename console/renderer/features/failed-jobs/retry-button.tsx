import { RotateCw } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { changeJobs } from './change-jobs.ts';

/** For one job, or for all of them. */
export function RetryButton({ jobId }: { jobId?: string }) {
  const { t } = useTranslation('console-jobs');
  const [busy, setBusy] = useState(false);

  async function retry() {
    setBusy(true);
    try {
      await changeJobs(
        jobId ? api.post('/admin/jobs/retry', { jobId }) : api.post('/admin/jobs/retryAll'),
      );
      toast.success(t('retry.started'));
    } catch (error) {
      toast.error(failureMessage(error));
    }
    setBusy(false);
  }

  return jobId ? (
    <Button variant="secondary" size="small" busy={busy} onClick={retry}>
      {t('retry.one')}
    </Button>
  ) : (
    <Button icon={<RotateCw />} busy={busy} onClick={retry}>
      {t('retry.all')}
    </Button>
  );
}
