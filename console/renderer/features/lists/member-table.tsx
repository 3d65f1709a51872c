import type { ColumnSort } from '@tanstack/react-table';
import { Ellipsis, Eye, Pencil, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { LIST_SORTS } from '#shared/contracts/calls/directory.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import { columnsOf, DataTable } from '#console/renderer/common/data-table.tsx';
import { Aside, Missing } from '#console/renderer/common/table-cells.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { knownDetails } from '#console/renderer/entities/member/known-details.ts';
import styles from './lists.module.css';
import { columnSpec, COUNTED_FROM, MEMBER_COLUMNS, type MemberColumn } from './member-columns.tsx';

interface Order {
  sort: string;
  order: 'asc' | 'desc';
}

interface MemberTableProps extends Order {
  label: string;
  members: MemberRecord[] | undefined;
  busy: boolean;
  shown: MemberColumn[];
  onSort: (order: Order) => void;
  /** Keep it stable: the columns hold it. */
  onDelete: (member: MemberRecord) => void;
}

const column = columnsOf<MemberRecord>();
const nameOf = (member: MemberRecord) => knownDetails(member).personalDetails?.fullName;
const sortable = (id: string) => LIST_SORTS.some((sort) => sort === (COUNTED_FROM[id] ?? id));

export function MemberTable(props: MemberTableProps) {
  const { label, members, busy, shown, sort, order, onSort, onDelete } = props;
  const { t } = useTranslation(['console-lists', 'fields', 'member-columns', 'choices', 'review']);

  const columns = useMemo(
    () =>
      column.columns([
        column.accessor(nameOf, {
          id: 'fullName',
          header: fieldLabel(t, 'fullName', 'column'),
          meta: { kind: 'name' },
          cell: ({ row }) => <Name member={row.original} />,
        }),
        ...MEMBER_COLUMNS.map((id) =>
          column.accessor((member) => columnSpec(id).show(member, t), {
            id,
            header: fieldLabel(t, id, 'column'),
            meta: { kind: columnSpec(id).numeric && 'number' },
            enableSorting: sortable(id),
            cell: ({ getValue }) => getValue() ?? <Missing />,
          }),
        ),
        column.display({
          id: 'actions',
          header: t('row.heading'),
          meta: { kind: 'actions' },
          cell: ({ row }) => <RowMenu member={row.original} onDelete={onDelete} />,
        }),
      ]),
    [t, onDelete],
  );

  const visibility = Object.fromEntries(MEMBER_COLUMNS.map((id) => [id, shown.includes(id)]));
  // With the date itself hidden, the column that counts from it carries the arrow.
  const counting = visibility[sort] ? undefined : shown.find((id) => COUNTED_FROM[id] === sort);

  function sortBy({ id, desc }: ColumnSort) {
    const date = COUNTED_FROM[id];
    if (!date) return onSort({ sort: id, order: desc ? 'desc' : 'asc' });
    onSort({ sort: date, order: sort === date && order === 'desc' ? 'asc' : 'desc' });
  }

  return (
    <DataTable
      label={label}
      columns={columns}
      rows={members}
      rowId={(member) => member.id}
      busy={busy}
      visibility={visibility}
      sort={
        counting ? { id: counting, desc: order === 'asc' } : { id: sort, desc: order === 'desc' }
      }
      onSort={sortBy}
    />
  );
}

function Name({ member }: { member: MemberRecord }) {
  const { t } = useTranslation(['console-lists', 'review']);
  const name = nameOf(member);
  const photo = member.photoDetails?.profilePhoto;
  const barred = member.state === 'suspended' || member.state === 'lapsed';
  return (
    <div className={styles.person}>
      <Avatar name={name} src={photo && photoAtSize(photo, 'thumb')} size={30} />
      <div>
        <Link to={memberPath(member.id)} title={name}>
          {name ?? t('row.noName')}
        </Link>
        <Aside>
          {member.profileNumber}
          {barred && <span className={styles.barred}> · {t(`review:state.${member.state}`)}</span>}
        </Aside>
      </div>
    </div>
  );
}

function RowMenu({
  member,
  onDelete,
}: { member: MemberRecord } & Pick<MemberTableProps, 'onDelete'>) {
  const { t } = useTranslation('console-lists');
  const { role } = useStaff();
  const { id } = member;
  return (
    <Menu label={t('row.menu', { name: memberName(member) })} trigger={<Ellipsis />}>
      <MenuItem icon={<Eye />} to={memberPath(id)}>
        {t('row.view')}
      </MenuItem>
      {role !== 'support' && (
        <MenuItem icon={<Pencil />} to={memberPath(id, { edit: true })}>
          {t('row.edit')}
        </MenuItem>
      )}
      {role === 'owner' && (
        <MenuItem icon={<Trash2 />} danger onSelect={() => onDelete(member)}>
          {t('row.delete')}
        </MenuItem>
      )}
    </Menu>
  );
}
