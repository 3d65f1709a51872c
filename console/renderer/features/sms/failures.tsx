import { CircleCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '#console/renderer/common/data-table.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { ListPager, ListResult } from '#console/renderer/common/list-result.tsx';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import { smsCalls } from '#shared/contracts/calls/sms.ts';
import type { Output } from '#shared/contracts/table.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './sms.module.css';

type Failure = Output<'/admin/sms/failures'>['failures'][number];

const schema = smsCalls['/admin/sms/failures'].input;

export function Failures() {
  const { t } = useTranslation('console-sms');
  const { values: paging, change: setPaging } = useAddress(schema);
  const call = usePost('/admin/sms/failures', paging, {
    refreshInterval: 20_000,
    keepPreviousData: true,
  });
  const { failures, total = 0 } = call.data ?? {};
  const columns: Column<Failure>[] = [
    { header: t('failures.when'), cell: ({ at }) => formatWhen(at) },
    { header: t('failures.what'), cell: ({ template }) => t(`template.${template}`) },
    {
      header: t('failures.to'),
      cell: ({ lastDigits, member }) => (
        <>
          {t('failures.endsIn', { lastDigits })}
          {member && (
            <Aside>
              <Link to={memberPath(member.id)}>{member.profileNumber}</Link>
            </Aside>
          )}
        </>
      ),
    },
    {
      header: t('failures.why'),
      kind: 'prose',
      cell: ({ cause, willRetry }) => (
        <>
          {t(`cause.${cause}`)}
          {willRetry && <Aside>{t('failures.willRetry')}</Aside>}
        </>
      ),
    },
  ];
  return (
    <>
      <h2 className={styles.heading}>{t('failures.title')}</h2>
      <ListResult
        call={call}
        isEmpty={call.data?.total === 0}
        empty={<EmptyState icon={<CircleCheck />} title={t('failures.none')} />}
      >
        <DataTable
          label={t('failures.title')}
          columns={columns}
          rows={failures}
          rowId={({ id }) => id}
        />
        <ListPager {...paging} total={total} busy={call.isLoading} onChange={setPaging} />
      </ListResult>
    </>
  );
}
