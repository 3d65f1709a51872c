import { Download, UserPlus, UsersRound } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { namesInForce, requestOf } from '#shared/ui/filters/filters.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { DeleteMemberDialog } from '#console/renderer/entities/member/delete-member-dialog.tsx';
import { counterPath } from '#console/renderer/entities/member/member-path.ts';
import { UnreadableAddress } from '#console/renderer/common/filters.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { ExportForm } from './export-form.tsx';
import type { ListName } from './list-paths.ts';
import { ListTabs } from './list-tabs.tsx';
import { ListToolbar } from './list-toolbar.tsx';
import { chosenColumns, columnsParameter, MEMBER_LISTS, usualColumns } from './member-lists.ts';
import { MemberTable } from './member-table.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { useListAddress } from './use-list-address.ts';
import { useMemberFilters } from './use-member-filters.ts';
import { useSelection } from './use-selection.ts';

export function MemberListPage({ name }: { name: ListName }) {
  const { t } = useTranslation(['console-lists', 'console-counter', 'console-export']);
  const { role } = useStaff();
  const [dialog, setDialog] = useState<'export'>();
  const [toDelete, setToDelete] = useState<MemberRecord | null>(null);
  const close = () => setDialog(undefined);

  const list = MEMBER_LISTS[name];
  const filters = useMemberFilters({ withStatus: !list.status });
  const address = useListAddress();
  const { values, unreadable, change, profileFilters } = address;
  const { page, pageSize, columns: columnsInAddress, ...chosen } = values;
  const columns = chosenColumns(columnsInAddress) ?? usualColumns(list, chosen);
  const query = {
    ...chosen,
    ...requestOf(profileFilters),
    status: list.status ?? chosen.status,
    sort: chosen.sort ?? list.sort,
    order: chosen.order ?? list.order,
  };

  const call = usePost('/admin/users', { ...query, page, pageSize }, { keepPreviousData: true });
  const { data } = call;
  const total = call.isLoading || call.error ? undefined : data?.total;
  const ticks = useSelection(query, data?.total ?? 0);
  const offersExport = role === 'owner' || (role === 'support' && list.status !== 'ACTIVE');
  const inForce = [
    ...['fullName', ...filters.map((filter) => filter.name)].filter((each) => each in chosen),
    ...namesInForce(profileFilters),
  ];
  const clear = () => change(Object.fromEntries(inForce.map((each) => [each, null])));
  const title = t(`title.${name}`);

  return (
    <Page
      title={title}
      actions={
        <>
          <ButtonLink variant="secondary" icon={<UserPlus />} to={counterPath()}>
            {t('console-counter:title.new')}
          </ButtonLink>
          {offersExport && (
            <Button icon={<Download />} disabled={!data?.total} onClick={() => setDialog('export')}>
              {t('console-export:open')}
            </Button>
          )}
        </>
      }
    >
      <ListTabs fullName={query.fullName} />
      <ListToolbar
        query={query}
        filters={filters}
        profileFilters={profileFilters}
        total={total}
        columns={columns}
        onChange={change}
        onColumns={(ids) =>
          change({ columns: ids && columnsParameter(ids), page }, { replace: true })
        }
      />
      {unreadable && <UnreadableAddress />}
      <SelectionBar ticks={ticks} rows={data?.userData ?? []} total={total} />
      <MemberTable
        {...{ address, call, ticks }}
        label={title}
        rows={data?.total === 0 ? undefined : data?.userData}
        empty={<EmptyState icon={<UsersRound />} title={t(`empty.${name}`)} />}
        onClear={inForce.length > 0 ? clear : undefined}
        shown={columns}
        sort={query.sort}
        order={query.order}
        onSort={change}
        onDelete={setToDelete}
      />

      <Dialog open={dialog === 'export'} title={t('console-export:title')} onClose={close}>
        <ExportForm query={query} shown={columns} total={data?.total ?? 0} onClose={close} />
      </Dialog>
      {toDelete && <DeleteMemberDialog member={toDelete} onClose={() => setToDelete(null)} />}
    </Page>
  );
}
