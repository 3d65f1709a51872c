import { CircleCheck } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TextFlags } from '#console/renderer/entities/case/text-flags.tsx';
import { columnsOf, DataTable } from '#console/renderer/common/data-table.tsx';
import { ListPager, ListResult } from '#console/renderer/common/list-result.tsx';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import { reviewCalls } from '#shared/contracts/calls/review.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';

type Flagged = Output<'/admin/review/texts'>['profiles'][number];

const column = columnsOf<Flagged>();

export function TextsPage() {
  const { t } = useTranslation('console-flags');
  const { values, change } = useAddress(reviewCalls['/admin/review/texts'].input);
  const call = usePost('/admin/review/texts', values, { keepPreviousData: true });
  const { data, isLoading } = call;
  const columns = useColumns();
  return (
    <Page title={t('texts.title')} lead={t('texts.lead')}>
      <ListResult
        call={call}
        isEmpty={!isLoading && data?.total === 0}
        empty={<EmptyState icon={<CircleCheck />} title={t('texts.empty')} />}
      >
        <DataTable
          label={t('texts.title')}
          columns={columns}
          rows={data?.profiles}
          rowId={({ member }) => member.profileNumber}
          busy={isLoading}
        />
        {data && <ListPager {...values} total={data.total} busy={isLoading} onChange={change} />}
      </ListResult>
    </Page>
  );
}

function useColumns() {
  const { t } = useTranslation('console-flags');
  const language = useLanguage();
  return useMemo(
    () =>
      column.columns([
        column.accessor('member', {
          header: t('texts.member'),
          meta: { kind: 'name' },
          cell: ({ getValue }) => <MemberCell member={getValue()} />,
        }),
        column.accessor('flags', {
          header: t('texts.found'),
          meta: { kind: 'prose' },
          cell: ({ getValue }) => <TextFlags flags={getValue()} />,
        }),
        column.accessor(({ at }) => formatInstant(at, language), {
          id: 'since',
          header: t('texts.since'),
        }),
        column.display({
          id: 'actions',
          header: t('texts.actions'),
          cell: ({ row: { original } }) =>
            original.member.id && (
              <Choices userId={original.member.id} version={original.version} />
            ),
        }),
      ]),
    [t, language],
  );
}

function Choices({ userId, version }: { userId: string; version: number }) {
  const { t } = useTranslation('console-flags');
  const [busy, setBusy] = useState(false);

  async function leave() {
    setBusy(true);
    await api
      .post('/admin/review/clearText', { userId, version })
      .catch((error: unknown) => toast.error(failureMessage(error)));
    await refreshCalls('/admin/review/texts', '/admin/review/backlog');
    setBusy(false);
  }

  return (
    <>
      <ButtonLink variant="secondary" size="small" to={memberPath(userId, { edit: true })}>
        {t('texts.edit')}
      </ButtonLink>{' '}
      <Button variant="ghost" size="small" busy={busy} onClick={leave}>
        {t('texts.leave')}
      </Button>
    </>
  );
}
