import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { FailureAndSubmit, FormCard, StackedForm } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { useForgetMember } from '#portal/entities/member/sign-out.ts';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import { accountCalls } from '#shared/contracts/calls/accounts/account.ts';
import { api } from '#shared/ui/api.ts';
import { passwordAgain } from '#shared/ui/password-again.ts';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { ProofField } from './proof-field.tsx';
import { useProofRules } from './proof-rules.ts';

const newPasswordSchema = accountCalls['/user/changePassword'].input
  .pick(['newPassword'])
  .shape({ confirmation: passwordAgain('newPassword') });

/** Also sets a first password, which signs no device out. */
export default function ChangePasswordPage() {
  const { t } = useTranslation(['portal-account', 'portal-auth', 'portal-password', 'validation']);
  const member = useMember();
  const navigate = useNavigate();
  const forgetMember = useForgetMember();
  const proof = useProofRules();
  const schema = newPasswordSchema.shape({ oldPassword: proof.password, otp: proof.otp });
  const form = useCheckedForm(schema, {
    defaultValues: { oldPassword: '', otp: '', newPassword: '', confirmation: '' },
  });
  const texts = member.hasPassword ? 'password' : 'firstPassword';

  const submit = form.submit(async ({ oldPassword, otp, newPassword }) => {
    await api.post('/user/changePassword', { oldPassword, otp, newPassword });
    toast.success(t(`${texts}.done`));
    if (member.hasPassword) return forgetMember('/auth', { keepDrafts: true });
    await navigate('/account#login', { replace: true });
    await setMember({ ...member, hasPassword: true });
  });

  return (
    <FormCard title={t(`${texts}.title`)} lead={t(`${texts}.lead`)}>
      <StackedForm onSubmit={submit}>
        <ProofField field={(name) => form.field(name === 'password' ? 'oldPassword' : name)} />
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
        <FailureAndSubmit form={form} label={t(`${texts}.submit`)} />
      </StackedForm>
    </FormCard>
  );
}
