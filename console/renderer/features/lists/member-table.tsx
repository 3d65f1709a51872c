import type { ColumnSort } from '@tanstack/react-table';
import { Ellipsis, Eye, Pencil, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { LIST_SORTS } from '#shared/contracts/calls/directory.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import type { Column } from '#console/renderer/common/data-table.tsx';
import { PagedTable, type PagedTableProps } from '#console/renderer/common/paged-table.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { mayEdit } from '#console/renderer/entities/member/may-edit.ts';
import { counterPath, memberPath } from '#console/renderer/entities/member/member-path.ts';
import { Aside, Missing } from '#console/renderer/common/table-cells.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { knownDetails } from '#console/renderer/entities/member/known-details.ts';
import styles from './lists.module.css';
import { columnSpec, COUNTED_FROM, MEMBER_COLUMNS, type MemberColumn } from './member-columns.tsx';
import type { Ticks } from './use-selection.ts';

interface Order {
  sort: string;
  order: 'asc' | 'desc';
}

type Table = Omit<PagedTableProps<MemberRecord>, 'columns' | 'rowId' | 'sort' | 'onSort'>;

interface MemberTableProps extends Order, Table {
  shown: MemberColumn[];
  ticks: Ticks;
  onSort: (order: Order) => void;
  onDelete: (member: MemberRecord) => void;
}

const nameOf = (member: MemberRecord) => knownDetails(member).personalDetails?.fullName;
const sortable = (id: string) => LIST_SORTS.some((sort) => sort === (COUNTED_FROM[id] ?? id));

export function MemberTable(props: MemberTableProps) {
  const { shown, ticks, sort, order, onSort, onDelete, ...table } = props;
  const { t } = useTranslation(['console-lists', 'fields', 'member-columns', 'choices', 'review']);

  const columns: Column<MemberRecord>[] = [
    {
      id: 'fullName',
      header: fieldLabel(t, 'fullName', 'column'),
      kind: 'name',
      sortable: true,
      cell: (member) => <Name member={member} ticks={ticks} />,
    },
    ...MEMBER_COLUMNS.map((id): Column<MemberRecord> => ({
      id,
      header: fieldLabel(t, id, 'column'),
      kind: columnSpec(id).numeric && 'number',
      sortable: sortable(id),
      cell: (member) => columnSpec(id).show(member, t) ?? <Missing />,
    })),
    {
      header: t('row.heading'),
      kind: 'actions',
      cell: (member) => <RowMenu member={member} onDelete={onDelete} />,
    },
  ];

  const visibility = Object.fromEntries(MEMBER_COLUMNS.map((id) => [id, shown.includes(id)]));
  // With the date itself hidden, the column that counts from it carries the arrow.
  const counting = visibility[sort] ? undefined : shown.find((id) => COUNTED_FROM[id] === sort);

  function sortBy({ id, desc }: ColumnSort) {
    const date = COUNTED_FROM[id];
    if (!date) return onSort({ sort: id, order: desc ? 'desc' : 'asc' });
    onSort({ sort: date, order: sort === date && order === 'desc' ? 'asc' : 'desc' });
  }

  return (
    <PagedTable
      {...table}
      columns={columns}
      rowId={(member) => member.id}
      visibility={visibility}
      sort={
        counting ? { id: counting, desc: order === 'asc' } : { id: sort, desc: order === 'desc' }
      }
      onSort={sortBy}
    />
  );
}

function Name({ member, ticks }: { member: MemberRecord; ticks: Ticks }) {
  const { t } = useTranslation(['console-lists', 'review']);
  const name = nameOf(member);
  const photo = member.photoDetails?.profilePhoto;
  const barred = member.state === 'suspended' || member.state === 'lapsed';
  return (
    <div className={styles.person}>
      <Checkbox
        hideLabel
        label={t('row.select', { name: memberName(member) })}
        checked={ticks.has(member.id)}
        onChange={({ target }) => ticks.set([member.id], target.checked)}
      />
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
  const staff = useStaff();
  const { id } = member;
  return (
    <Menu label={t('row.menu', { name: memberName(member) })} trigger={<Ellipsis />}>
      <MenuItem icon={<Eye />} to={memberPath(id)}>
        {t('row.view')}
      </MenuItem>
      {mayEdit(staff, member) && (
        <MenuItem icon={<Pencil />} to={counterPath(id)}>
          {t('row.edit')}
        </MenuItem>
      )}
      {staff.role === 'owner' && (
        <MenuItem icon={<Trash2 />} danger onSelect={() => onDelete(member)}>
          {t('row.delete')}
        </MenuItem>
      )}
    </Menu>
  );
}
