import { useTranslation } from 'react-i18next';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { BackupWarnings } from '#console/renderer/entities/backup/backup-warnings.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { FlaggedNotice } from '#console/renderer/entities/payment/flagged-notice.tsx';
import { ReminderDue } from '#console/renderer/entities/rights/reminder-due.tsx';
import { RenewalDue } from '#console/renderer/entities/setup/renewal-due.tsx';
import { SetupList } from '#console/renderer/entities/setup/setup-list.tsx';
import { TodayCounts } from './today-counts.tsx';
import { Totals } from './totals.tsx';
import { Trends } from './trends.tsx';

export function DashboardPage() {
  const { t } = useTranslation('console-dashboard');
  const { data, error, mutate } = useGet('/admin/user/getDashboard', {});

  return (
    <Page title={t('title')}>
      <BackupWarnings withLink />
      <ReminderDue />
      <RenewalDue />
      <SetupList />
      {data && (
        <>
          <FlaggedNotice count={data.flaggedPayments} />
          <Totals {...data} />
          <TodayCounts />
          <Trends today={data.today} />
        </>
      )}
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
    </Page>
  );
}
