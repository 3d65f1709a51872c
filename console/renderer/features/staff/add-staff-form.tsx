import { useTranslation } from 'react-i18next';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import { api } from '#shared/ui/api.ts';
import { CancelOrSubmit } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { RoleChoice } from './role-choice.tsx';
import styles from './staff.module.css';
import type { Issued } from './temporary-password.tsx';

interface AddStaffFormProps {
  onAdded: (issued: Issued) => void;
  onClose: () => void;
}

export function AddStaffForm({ onAdded, onClose }: AddStaffFormProps) {
  const { t } = useTranslation(['console-staff', 'fields']);
  const form = useCheckedForm(staffCalls['/admin/staff/create'].input, {
    draft: 'new staff',
    defaultValues: { name: '', mobileNumber: '', role: 'support' },
  });
  const add = form.submit(async (values) => onAdded(await api.post('/admin/staff/create', values)));

  return (
    <form noValidate className={styles.form} onSubmit={add}>
      <TextField label={t('name')} autoComplete="off" data-autofocus {...form.field('name')} />
      <TextField
        label={t('fields:mobileNumber')}
        hint={t('add.mobileHint')}
        type="tel"
        autoComplete="off"
        {...form.field('mobileNumber')}
      />
      <RoleChoice {...form.field('role')} />
      {form.failure && <Notice tone="danger">{form.failure}</Notice>}
      <CancelOrSubmit
        dropDraft={form.dropDraft}
        busy={form.formState.isSubmitting}
        onCancel={onClose}
      >
        {t('add.submit')}
      </CancelOrSubmit>
    </form>
  );
}
