import { useTranslation } from 'react-i18next';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import { api } from '#shared/ui/api.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { Form } from '#console/renderer/common/form.tsx';
import { RoleChoice } from './role-choice.tsx';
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
    <Form {...{ form, onClose }} confirmLabel={t('add.submit')} onSubmit={add}>
      <TextField label={t('name')} autoComplete="off" data-autofocus {...form.field('name')} />
      <TextField
        label={t('fields:mobileNumber')}
        hint={t('add.mobileHint')}
        type="tel"
        autoComplete="off"
        {...form.field('mobileNumber')}
      />
      <RoleChoice {...form.field('role')} />
    </Form>
  );
}
