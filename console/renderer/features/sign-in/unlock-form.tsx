import { useTranslation } from 'react-i18next';
import { setSession, useStaff } from '#console/renderer/common/use-staff.ts';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import styles from './sign-in.module.css';

export function UnlockForm({ onUnlocked }: { onUnlocked: () => void }) {
  const { t } = useTranslation('console-sign-in');
  const { name } = useStaff();
  const form = useCheckedForm(staffCalls['/admin/unlock'].input, {
    defaultValues: { password: '' },
  });

  async function unlock(values: { password: string }) {
    await setSession(await api.post('/admin/unlock', values));
    onUnlocked();
  }

  return (
    <form noValidate className={styles.form} onSubmit={form.submit(unlock)}>
      <p>{t('lock.text', { name })}</p>
      <PasswordField
        label={t('password')}
        // A password that the browser fills in would unlock it for anyone.
        autoComplete="off"
        data-autofocus
        {...form.field('password')}
      />
      {form.failure && <Notice tone="danger">{form.failure}</Notice>}
      <Button type="submit" busy={form.formState.isSubmitting}>
        {t('lock.submit')}
      </Button>
    </form>
  );
}
