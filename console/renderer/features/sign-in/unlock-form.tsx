import { useTranslation } from 'react-i18next';
import { Form } from '#console/renderer/common/form.tsx';
import { setSession, useStaff } from '#console/renderer/common/use-staff.ts';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import { api } from '#shared/ui/api.ts';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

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
    <Form form={form} confirmLabel={t('lock.submit')} onSubmit={form.submit(unlock)}>
      <p>{t('lock.text', { name })}</p>
      <PasswordField
        label={t('password')}
        // A password that the browser fills in would unlock it for anyone.
        autoComplete="off"
        data-autofocus
        {...form.field('password')}
      />
    </Form>
  );
}
