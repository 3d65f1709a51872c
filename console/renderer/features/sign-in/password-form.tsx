import { useTranslation } from 'react-i18next';
import type { InferType } from 'yup';
import { Form } from '#console/renderer/common/form.tsx';
import { setSession } from '#console/renderer/common/use-staff.ts';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import { api } from '#shared/ui/api.ts';
import { passwordAgain } from '#shared/ui/password-again.ts';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

const schema = staffCalls['/admin/changePassword'].input.shape({
  again: passwordAgain('newPassword'),
});

export function PasswordForm() {
  const { t } = useTranslation('console-sign-in');
  const form = useCheckedForm(schema, {
    defaultValues: { oldPassword: '', newPassword: '', again: '' },
  });

  async function change({ oldPassword, newPassword }: InferType<typeof schema>) {
    const staff = await api.post('/admin/changePassword', { oldPassword, newPassword });
    form.reset();
    toast.success(t('change.done'));
    await setSession(staff);
  }

  return (
    <Form form={form} confirmLabel={t('change.title')} onSubmit={form.submit(change)}>
      <PasswordField
        label={t('change.old')}
        autoComplete="current-password"
        data-autofocus
        {...form.field('oldPassword')}
      />
      <PasswordField
        label={t('change.new')}
        hint={t('change.hint')}
        autoComplete="new-password"
        {...form.field('newPassword')}
      />
      <PasswordField
        label={t('change.again')}
        autoComplete="new-password"
        {...form.field('again')}
      />
    </Form>
  );
}
