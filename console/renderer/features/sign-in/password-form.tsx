import { useTranslation } from 'react-i18next';
import type { InferType } from 'yup';
import { setSession } from '#console/renderer/common/use-staff.ts';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { passwordAgain } from '#shared/ui/password-again.ts';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import styles from './sign-in.module.css';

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
    <form noValidate className={styles.form} onSubmit={form.submit(change)}>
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
      {form.failure && <Notice tone="danger">{form.failure}</Notice>}
      <Button type="submit" busy={form.formState.isSubmitting}>
        {t('change.title')}
      </Button>
    </form>
  );
}
