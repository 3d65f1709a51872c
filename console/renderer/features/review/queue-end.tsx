import { CheckCheck, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Desk } from '#console/renderer/entities/case/desk.tsx';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import styles from './review.module.css';
import { FailedDecisionDialog } from './failed-decision-dialog.tsx';
import type { QueueWork } from './use-queue.ts';

/** The desk with no case on it, and why. */
export function QueueEnd({ title, work }: { title: string; work: QueueWork }) {
  return (
    <Desk title={title}>
      <div className={styles.end}>
        <Reason work={work} />
      </div>
      <FailedDecisionDialog work={work} />
    </Desk>
  );
}

function Reason({
  work: { queue, error, exhausted, skipped, waiting, sending },
}: {
  work: QueueWork;
}) {
  const { t } = useTranslation('console-review');
  if (error) return <ErrorState error={error} onRetry={() => queue.fill()} />;
  if (!exhausted || sending > 0) return <Spinner page />;
  if (!waiting)
    return (
      <EmptyState tone="success" icon={<CheckCheck />} title={t('end.clear')}>
        {t('end.clearText')}
      </EmptyState>
    );
  return (
    <EmptyState
      icon={<Users />}
      title={t('end.others')}
      action={
        <Button variant="secondary" onClick={() => queue.unskipAll()}>
          {skipped.length > 0 ? t('end.unskip') : t('end.lookAgain')}
        </Button>
      }
    >
      {t('end.othersText')}
    </EmptyState>
  );
}
