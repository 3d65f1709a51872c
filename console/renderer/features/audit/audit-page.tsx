import { ScrollText } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import useSWRInfinite from 'swr/infinite';
import { auditCalls } from '#shared/contracts/calls/audit.ts';
import type { AuditEvent } from '#shared/contracts/records/staff.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import { AUDIT_ACTIONS } from '#shared/domain/audit.ts';
import { accept } from '#shared/domain/input/parsed.ts';
import { parseProfileNumber, profileNumber } from '#shared/domain/input/profile-number.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { DataTable, type Column } from '#console/renderer/common/data-table.tsx';
import { Filters, type Filter } from '#console/renderer/common/filters.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { ListResult } from '#console/renderer/common/list-result.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { useEventText } from '#console/renderer/entities/member/use-event-text.ts';

type AuditQuery = Input<'/admin/audit'>;
type EventPage = Output<'/admin/audit'>;

const auditAddress = auditCalls['/admin/audit'].input.omit(['cursor']);

export function AuditPage() {
  const { t } = useTranslation('console-audit');
  const { values, unreadable, change, clearing } = useAddress(auditAddress);
  const filters = useAuditFilters();
  const { actorName, describe } = useEventText();

  const call = useSWRInfinite<EventPage, Error>(
    (_index, previous: EventPage | null) =>
      previous?.nextCursor === null
        ? null
        : ['/admin/audit', { ...values, cursor: previous?.nextCursor }],
    ([, query]: [string, AuditQuery]) => api.post('/admin/audit', query, { readOnly: true }),
    { keepPreviousData: true, revalidateOnMount: true, shouldRetryOnError: false },
  );
  const { data: pages, size, setSize, isLoading } = call;
  const events = useMemo(() => pages?.flatMap((page) => page.events), [pages]);
  const columns: Column<AuditEvent>[] = [
    { header: t('when'), cell: ({ at }) => formatWhen(at) },
    { header: t('actor'), cell: actorName },
    { header: t('member'), cell: ({ member }) => member && <MemberCell member={member} /> },
    { header: t('event'), kind: 'prose', cell: describe },
  ];

  return (
    <Page title={t('title')} lead={t('lead')}>
      <Filters {...{ filters, values, unreadable }} onChange={change} />
      <ListResult
        call={call}
        isEmpty={!isLoading && events?.length === 0}
        empty={<EmptyState icon={<ScrollText />} title={t('empty')} />}
        onClear={clearing(filters.map(({ name }) => name))}
      >
        <DataTable
          label={t('title')}
          columns={columns}
          rows={events}
          rowId={(event) => event.id}
          busy={isLoading}
        />
        {pages?.at(-1)?.nextCursor && (
          <div>
            <Button
              variant="secondary"
              busy={size > pages.length}
              onClick={() => setSize(size + 1)}
            >
              {t('older')}
            </Button>
          </div>
        )}
      </ListResult>
    </Page>
  );
}

function tidyProfileNumber(typed: string) {
  const parsed = parseProfileNumber(typed);
  return parsed.ok ? accept(profileNumber(parsed.value)) : parsed;
}

function useAuditFilters(): Filter<Exclude<keyof AuditQuery, 'cursor'>>[] {
  const { t } = useTranslation(['console-audit', 'fields']);
  const { actionLabel } = useEventText();
  const staff = useGet('/admin/staff', {}).data?.staff ?? [];
  const actions = AUDIT_ACTIONS.map((value) => ({ value, label: actionLabel(value) }));
  return [
    {
      name: 'action',
      label: t('event'),
      kind: 'choice',
      options: actions.sort((a, b) => a.label.localeCompare(b.label, currentLanguage())),
    },
    {
      name: 'staffId',
      label: t('staff'),
      kind: 'choice',
      options: staff.map(({ id, name }) => ({ value: id, label: name })),
    },
    {
      name: 'profileNumber',
      label: t('fields:profileNumber'),
      kind: 'text',
      parse: tidyProfileNumber,
    },
    { name: 'from', label: t('from'), kind: 'date' },
    { name: 'to', label: t('to'), kind: 'date' },
  ];
}
