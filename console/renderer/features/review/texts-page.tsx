import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '#console/renderer/common/data-table.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { PagedTable } from '#console/renderer/common/paged-table.tsx';
import { TextFlags } from '#console/renderer/entities/case/text-flags.tsx';
import { counterPath } from '#console/renderer/entities/member/member-path.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { reviewCalls } from '#shared/contracts/calls/review.ts';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';

type Flagged = Output<'/admin/review/texts'>['profiles'][number];

export function TextsPage() {
  const { t } = useTranslation('console-flags');
  const address = useAddress(reviewCalls['/admin/review/texts'].input);
  const call = usePost('/admin/review/texts', address.values, { keepPreviousData: true });
  const columns: Column<Flagged>[] = [
    {
      header: t('texts.member'),
      kind: 'name',
      cell: ({ member }) => <MemberCell member={member} />,
    },
    { header: t('texts.found'), kind: 'prose', cell: ({ flags }) => <TextFlags flags={flags} /> },
    { header: t('texts.since'), cell: ({ at }) => formatWhen(at) },
    {
      header: t('texts.actions'),
      cell: ({ member, version }) => member.id && <Choices userId={member.id} version={version} />,
    },
  ];

  return (
    <Page title={t('texts.title')} lead={t('texts.lead')}>
      <PagedTable
        {...{ address, call, columns }}
        label={t('texts.title')}
        rows={call.data?.profiles}
        rowId={({ member }) => member.profileNumber}
        empty={<EmptyState icon={<CircleCheck />} title={t('texts.empty')} />}
      />
    </Page>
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
      <ButtonLink variant="secondary" size="small" to={counterPath(userId)}>
        {t('texts.edit')}
      </ButtonLink>{' '}
      <Button variant="ghost" size="small" busy={busy} onClick={leave}>
        {t('texts.leave')}
      </Button>
    </>
  );
}
