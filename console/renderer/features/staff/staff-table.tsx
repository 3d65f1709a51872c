import { Ellipsis, IdCard, KeyRound, ScrollText, UserCheck, UserX } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffRecord } from '#shared/contracts/records/staff.ts';
import { formatInstant, formatMobile } from '#shared/domain/format.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import { addressOf } from '#console/renderer/common/address.ts';
import { columnsOf, DataTable } from '#console/renderer/common/data-table.tsx';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { StaffChange } from './staff-change-dialog.tsx';

interface StaffTableProps {
  staff: StaffRecord[] | undefined;
  /** Keep it stable: the columns hold it. */
  onChange: (change: StaffChange) => void;
}

const column = columnsOf<StaffRecord>();

export function StaffTable({ staff, onChange }: StaffTableProps) {
  const { t } = useTranslation(['console-staff', 'fields', 'review']);
  const language = useLanguage();
  const myId = useStaff().id;

  const columns = useMemo(
    () =>
      column.columns([
        column.accessor(({ id, name }) => (id === myId ? t('you', { name }) : name), {
          id: 'name',
          header: t('name'),
          meta: { kind: 'name' },
          cell: ({ getValue }) => <strong>{getValue()}</strong>,
        }),
        column.accessor(({ role }) => t(`review:role.${role}`), { id: 'role', header: t('role') }),
        column.accessor(({ mobileNumber }) => formatMobile(mobileNumber), {
          id: 'mobileNumber',
          header: t('fields:mobileNumber'),
        }),
        column.accessor('disabled', {
          header: t('access.label'),
          cell: ({ getValue }) =>
            getValue() ? (
              <Badge>{t('access.disabled')}</Badge>
            ) : (
              <Badge tone="success">{t('access.enabled')}</Badge>
            ),
        }),
        column.accessor(
          (person) =>
            person.hasAuthenticator ? t('authenticator.set') : t('authenticator.notSet'),
          {
            id: 'authenticator',
            header: t('authenticator.label'),
          },
        ),
        column.accessor(
          ({ lastSignInAt }) => (lastSignInAt ? formatInstant(lastSignInAt, language) : t('never')),
          {
            id: 'lastSignIn',
            header: t('lastSignIn'),
          },
        ),
        column.display({
          id: 'actions',
          header: t('action'),
          meta: { kind: 'actions' },
          cell: ({ row }) => (
            <RowMenu person={row.original} isMe={row.original.id === myId} onChange={onChange} />
          ),
        }),
      ]),
    [t, language, myId, onChange],
  );

  return <DataTable label={t('title')} columns={columns} rows={staff} rowId={({ id }) => id} />;
}

type RowMenuProps = { person: StaffRecord; isMe: boolean } & Pick<StaffTableProps, 'onChange'>;

function RowMenu({ person, isMe, onChange }: RowMenuProps) {
  const { t } = useTranslation('console-staff');
  const ask = (kind: StaffChange['kind']) => () => onChange({ kind, person });
  return (
    <Menu label={t('menu', { name: person.name })} trigger={<Ellipsis />}>
      <MenuItem icon={<IdCard />} onSelect={ask('role')}>
        {t('change.role.action')}
      </MenuItem>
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
