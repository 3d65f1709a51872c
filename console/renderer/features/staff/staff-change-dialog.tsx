import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffRecord } from '#shared/contracts/records/staff.ts';
import { ROLES } from '#shared/domain/staff.ts';
import { api } from '#shared/ui/api.ts';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { RoleChoice } from './role-choice.tsx';
import type { Issued } from './temporary-password.tsx';

export interface StaffChange {
  kind: 'role' | 'reset' | 'disable' | 'enable' | 'allowMoney' | 'stopMoney';
  person: StaffRecord;
}

interface StaffChangeDialogProps extends StaffChange {
  onReset: (issued: Issued) => void;
  onClose: () => void;
}

export function StaffChangeDialog({ kind, person, onReset, onClose }: StaffChangeDialogProps) {
  const { t } = useTranslation('console-staff');
  const [role, setRole] = useState(person.role);
  const { id: staffId, name } = person;

  async function confirm() {
    if (kind === 'reset') return onReset(await api.post('/admin/staff/reset', { staffId }));
    const change = {
      role: { role },
      disable: { disabled: true },
      enable: { disabled: false },
      allowMoney: { takesMoney: true },
      stopMoney: { takesMoney: false },
    }[kind];
    await api.post('/admin/staff/update', { staffId, ...change });
    toast.success(t('saved'));
    // Owners may have changed themselves.
    await refreshCalls('/admin/staff', '/admin/session');
  }

  return (
    <ConfirmDialog
      open
      title={t(`change.${kind}.title`, { name })}
      confirmLabel={t(`change.${kind}.action`)}
      danger={kind === 'disable' || kind === 'reset'}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>{t(`change.${kind}.text`)}</p>
      {kind === 'role' && (
        <RoleChoice
          value={role}
          onChange={({ target }) => setRole(ROLES.find((value) => value === target.value) ?? role)}
        />
      )}
    </ConfirmDialog>
  );
}
