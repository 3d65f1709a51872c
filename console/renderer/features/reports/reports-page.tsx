import { CheckCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { KeysHelp } from '#console/renderer/entities/case/keys-help.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { Pager } from '#console/renderer/common/pager.tsx';
import { useBacklog } from '#console/renderer/entities/case/use-backlog.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { OpenOrClosed, shownIn } from './open-or-closed.tsx';
import { ReportDetail } from './report-detail.tsx';
import { ReportList } from './report-list.tsx';
import styles from './reports.module.css';
import { useChosen, useLiveQueue } from './use-chosen.ts';

const PAGE_SIZE = 10;

export function ReportsPage() {
  const { t } = useTranslation('console-reports');
  const [address, setAddress] = useSearchParams();
  const userId = address.get('userId') ?? undefined;
  const { show, page } = shownIn(address);
  const profileNumber = address.get('profileNumber') ?? undefined;
  const live = useLiveQueue();
  // A profile number asks for that account's whole record, open and closed.
  const open = profileNumber ? undefined : show === 'open';
  const input = { open, userId, profileNumber, page, pageSize: PAGE_SIZE };
  const { data, error, mutate } = usePost('/admin/reports', input, live);
  const complaints = useBacklog()?.complaints.waiting ?? 0;
  const reports = data?.reports ?? [];
  const { item, unlisted, moveOn } = useChosen(
    JSON.stringify(input),
    data?.reports,
    address.get('id'),
  );
  const alone = usePost('/admin/reports', unlisted ? { reportId: unlisted.id } : null, live);
  const chosen = alone.data?.reports[0] ?? item;

  const go = (to: Record<string, string>) =>
    setAddress(
      { ...(userId && { userId }), ...(profileNumber && { profileNumber }), show, ...to },
      { replace: 'id' in to },
    );
  const choose = (id: string) => go({ page: String(page), id });
  const step = (by: number) => () => {
    const neighbour = reports[item && !unlisted ? reports.indexOf(item) + by : 0];
    if (neighbour) choose(neighbour.id);
  };
  useHotkeys({ j: step(1), k: step(-1) });

  return (
    <Page
      title={t('title')}
      lead={
        (userId ?? profileNumber) && (
          <>
            {t('oneMember')} <Link to="/admin/reports">{t('everyone')}</Link>
          </>
        )
      }
      actions={
        <>
          <KeysHelp
            keys={[
              ['J K', t('keys.move')],
              ['D', t('action.dismiss')],
              ['W', t('action.warn')],
              ['S', t('action.suspend')],
              ['L', t('action.reinstate')],
            ]}
          />
          {!profileNumber && <OpenOrClosed value={show} onChange={(next) => go({ show: next })} />}
        </>
      }
    >
      {complaints > 0 && (
        <Notice>
          <Link to="/admin/complaints">{t('complaintsWaiting', { number: complaints })}</Link>
        </Notice>
      )}
      {!data ? (
        <LoadingOrError error={error} onRetry={mutate} />
      ) : data.total === 0 && !chosen ? (
        <EmptyState tone="success" icon={<CheckCheck />} title={t(`empty.${show}`)} />
      ) : (
        <div className={styles.columns}>
          <div className={styles.side}>
            <ReportList reports={reports} chosen={chosen} onChoose={choose} />
            <Pager
              page={page}
              pageSize={PAGE_SIZE}
              total={data.total}
              onPage={(to) => go({ page: String(to) })}
            />
          </div>
          {chosen && <ReportDetail key={chosen.id} report={chosen} onClosed={moveOn} />}
        </div>
      )}
    </Page>
  );
}
