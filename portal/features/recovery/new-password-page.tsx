import { MailWarning } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { FailureAndSubmit, FormCard, StackedForm } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { useLinkSecret } from '#portal/common/use-link-secret.ts';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { body, required } from '#shared/contracts/schema/input.ts';
import { newPassword } from '#shared/contracts/schema/kinds.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { passwordAgain } from '#shared/ui/password-again.ts';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { useRecoveryState, type RecoveryState } from './recovery-state.ts';

const schema = body({
  password: required(newPassword).required('passwordRequired'),
  confirmation: passwordAgain('password'),
});

export default function NewPasswordPage() {
  const resetToken = useLinkSecret('resetToken');
  const { data, error, mutate } = usePost(
    '/user/checkResetLink',
    resetToken ? { resetToken } : null,
  );

  if (failedWith(error, 'LINK_EXPIRED', 'VALIDATION_FAILED')) return <DeadLink />;
  if (resetToken && !data) return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
  return <NewPasswordForm resetToken={resetToken} />;
}

function DeadLink() {
  const { t } = useTranslation('portal-recovery');
  usePageTitle(t('confirm.failed'));
  const actions = (
    <>
      <ButtonLink to="/emailVerification">{t('password.newLink')}</ButtonLink>
      <ButtonLink to="/auth" variant="secondary">
        {t('back')}
      </ButtonLink>
    </>
  );
  return (
    <EmptyState
      heading="h1"
      tone="warning"
      icon={<MailWarning />}
      title={t('confirm.failed')}
      action={actions}
    >
      {t('password.deadLinkText')}
    </EmptyState>
  );
}

function NewPasswordForm({ resetToken }: { resetToken: string | null }) {
  const { t } = useTranslation(['portal-recovery', 'portal-password']);
  const navigate = useNavigate();
  const { email, mobileNumber, otp } = useRecoveryState();
  const [unconfirmed, setUnconfirmed] = useState(false);
  const form = useCheckedForm(schema, { defaultValues: { password: '', confirmation: '' } });

  const save = form.submit(async ({ password }) => {
    const proof = resetToken ? { resetToken } : { email, mobileNumber, otp };
    try {
      await api.post('/user/changeForgotPassword', { password, ...proof });
    } catch (error) {
      // The server's own words would advise using the password.
      if (failedWith(error, 'NUMBER_NOT_CONFIRMED')) return setUnconfirmed(true);
      throw error;
    }
    toast.success(t('password.done'));
    // This browser may have been one of the devices that were just signed out.
    await refreshMember().catch(() => {});
    await navigate('/auth', { replace: true });
  });

  if (!resetToken && !otp) return <Navigate to="/emailVerification" replace />;
  return (
    <FormCard title={t('password.title')} lead={t('password.lead')}>
      <StackedForm onSubmit={save}>
        <PasswordField
          label={t('password.new')}
          hint={<PasswordStrength password={form.watch('password')} />}
          autoComplete="new-password"
          {...form.field('password')}
        />
        <PasswordField
          label={t('password.confirm')}
          autoComplete="new-password"
          {...form.field('confirmation')}
        />
        {unconfirmed && <Notice tone="danger">{t('sms.unconfirmed')}</Notice>}
        <FailureAndSubmit form={form} label={t('password.submit')} />
      </StackedForm>
      <ButtonLink
        to="/emailVerification"
        state={{ email, mobileNumber } satisfies RecoveryState}
        variant="ghost"
        size="small"
      >
        {t('password.restart')}
      </ButtonLink>
    </FormCard>
  );
}
