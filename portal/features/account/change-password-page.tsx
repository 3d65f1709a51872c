import { useTranslation } from 'react-i18next';
import { FailureAndSubmit, FormCard, StackedForm } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { useForgetMember } from '#portal/entities/member/sign-out.ts';
import { accountCalls } from '#shared/contracts/calls/accounts/account.ts';
import { api } from '#shared/ui/api.ts';
import { passwordAgain } from '#shared/ui/password-again.ts';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { CurrentPasswordField } from './current-password-field.tsx';

const schema = accountCalls['/user/changePassword'].input.shape({
  confirmation: passwordAgain('newPassword'),
});

export default function ChangePasswordPage() {
  const { t } = useTranslation(['portal-account', 'portal-password', 'validation']);
  const forgetMember = useForgetMember();
  const form = useCheckedForm(schema, {
    defaultValues: { oldPassword: '', newPassword: '', confirmation: '' },
  });
  const submit = form.submit(async ({ oldPassword, newPassword }) => {
    await api.post('/user/changePassword', { oldPassword, newPassword });
    toast.success(t('password.done'));
    await forgetMember('/auth', { keepDrafts: true });
  });

  return (
    <FormCard title={t('password.title')} lead={t('password.lead')}>
      <StackedForm onSubmit={submit}>
        <CurrentPasswordField {...form.field('oldPassword')} />
        <PasswordField
          label={t('password.new')}
          hint={<PasswordStrength password={form.watch('newPassword')} />}
          autoComplete="new-password"
          {...form.field('newPassword')}
        />
        <PasswordField
          label={t('password.confirm')}
          autoComplete="new-password"
          {...form.field('confirmation')}
        />
        <FailureAndSubmit form={form} label={t('password.submit')} />
      </StackedForm>
    </FormCard>
  );
}
