import {
  Ellipsis,
  IdCard,
  IndianRupee,
  KeyRound,
  ScrollText,
  UserCheck,
  UserX,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { StaffRecord } from '#shared/contracts/records/staff.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import { addressOf } from '#console/renderer/common/address.ts';
import { DataTable, type Column } from '#console/renderer/common/data-table.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { StaffChange } from './staff-change-dialog.tsx';

interface StaffTableProps {
  staff: StaffRecord[] | undefined;
  onChange: (change: StaffChange) => void;
}

export function StaffTable({ staff, onChange }: StaffTableProps) {
  const { t } = useTranslation(['console-staff', 'fields', 'review']);
  const myId = useStaff().id;

  const columns: Column<StaffRecord>[] = [
    {
      header: t('name'),
      kind: 'name',
      cell: ({ id, name }) => <strong>{id === myId ? t('you', { name }) : name}</strong>,
    },
    {
      header: t('role'),
      cell: ({ role, takesMoney }) => (
        <>
          {t(`review:role.${role}`)}
          {takesMoney && role !== 'owner' && <Aside>{t('takesMoney')}</Aside>}
        </>
      ),
    },
    { header: t('fields:mobileNumber'), cell: ({ mobileNumber }) => formatMobile(mobileNumber) },
    {
      header: t('access.label'),
      cell: ({ disabled }) =>
        disabled ? (
          <Badge>{t('access.disabled')}</Badge>
        ) : (
          <Badge tone="success">{t('access.enabled')}</Badge>
        ),
    },
    {
      header: t('authenticator.label'),
      cell: ({ hasAuthenticator }) =>
        hasAuthenticator ? t('authenticator.set') : t('authenticator.notSet'),
    },
    {
      header: t('lastSignIn'),
      cell: ({ lastSignInAt }) => (lastSignInAt ? formatWhen(lastSignInAt) : t('never')),
    },
    {
      header: t('action'),
      kind: 'actions',
      cell: (person) => <RowMenu person={person} isMe={person.id === myId} onChange={onChange} />,
    },
  ];

  return <DataTable label={t('title')} columns={columns} rows={staff} rowId={({ id }) => id} />;
}

type RowMenuProps = { person: StaffRecord; isMe: boolean } & Pick<StaffTableProps, 'onChange'>;

function RowMenu({ person, isMe, onChange }: RowMenuProps) {
  const { t } = useTranslation('console-staff');
  const ask = (kind: StaffChange['kind']) => () => onChange({ kind, person });
  const money = person.takesMoney ? 'stopMoney' : 'allowMoney';
  return (
    <Menu label={t('menu', { name: person.name })} trigger={<Ellipsis />}>
      <MenuItem icon={<IdCard />} onSelect={ask('role')}>
        {t('change.role.action')}
      </MenuItem>
      {person.role !== 'owner' && (
        <MenuItem icon={<IndianRupee />} onSelect={ask(money)}>
          {t(`change.${money}.action`)}
        </MenuItem>
      )}
      {/* A reset signs its subject out, before they could read their own new password. */}
      {!isMe && (
        <MenuItem icon={<KeyRound />} onSelect={ask('reset')}>
          {t('change.reset.action')}
        </MenuItem>
      )}
      <MenuItem icon={<ScrollText />} to={addressOf('/admin/audit', { staffId: person.id })}>
        {t('activity')}
      </MenuItem>
      <hr />
      {person.disabled ? (
        <MenuItem icon={<UserCheck />} onSelect={ask('enable')}>
          {t('change.enable.action')}
        </MenuItem>
      ) : (
        <MenuItem icon={<UserX />} danger onSelect={ask('disable')}>
          {t('change.disable.action')}
        </MenuItem>
      )}
    </Menu>
  );
}
