import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { ActionButton } from '#portal/common/action-button.tsx';
import { FormCard, FormFailure, SmallPrint, StackedForm } from '#portal/common/form-card.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { accountCalls } from '#shared/contracts/calls/accounts.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { useRecoveryState, type RecoveryState } from './recovery-state.ts';

const schema = accountCalls['/user/verifyOtp'].input.pick(['otp']);

export function CodePage() {
  const { email } = useRecoveryState();
  return email ? <CodeForm email={email} /> : <Navigate to="/emailVerification" replace />;
}

function CodeForm({ email }: { email: string }) {
  const { t } = useTranslation('portal-recovery');
  const navigate = useNavigate();
  const { otpDigits: digits, demo } = useSite();
  const form = useCheckedForm(schema, { defaultValues: { otp: '' } });

  const check = form.submit(async ({ otp }) => {
    // Caught here, so that a slip of the finger does not use up one of the few guesses.
    if (otp.length !== digits)
      return form.setError(
        'otp',
        { type: 'server', message: t('code.length', { digits }) },
        { shouldFocus: true },
      );
    await api.post('/user/verifyOtp', { email, otp });
    toast.success(t('code.correct'));
    await navigate('/PassWordVerification', {
      replace: true,
      state: { email, otp } satisfies RecoveryState,
    });
  });

  async function resend() {
    await api.post('/user/checkEmail', { email });
    toast.success(t('code.resent', { email }));
  }

  return (
    <FormCard title={t('code.title')} lead={t('code.lead', { email })}>
      <StackedForm onSubmit={check}>
        <TextField
          label={t('code.label', { digits })}
          hint={t('code.hint')}
          inputMode="numeric"
          autoComplete="one-time-code"
          {...form.field('otp')}
        />
        <FormFailure message={form.failure} />
        <Button type="submit" busy={form.formState.isSubmitting}>
          {t('code.submit')}
        </Button>
      </StackedForm>
      <ActionButton variant="ghost" size="small" action={resend}>
        {t('code.resend')}
      </ActionButton>
      {demo && (
        <SmallPrint>
          <a href="/dev/mail" target="_blank">
            {t('code.demoMailbox')}
          </a>
        </SmallPrint>
      )}
    </FormCard>
  );
}
