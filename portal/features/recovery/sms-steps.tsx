import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { FailureAndSubmit, FormCard, StackedForm } from '#portal/common/form-card.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { CodeCard } from '#portal/entities/sms-code/code-card.tsx';
import { askForCode, type SentCode } from '#portal/entities/sms-code/sent-code.ts';
import { wholeCode } from '#portal/entities/sms-code/whole-code.ts';
import { codeCalls } from '#shared/contracts/calls/accounts/codes.ts';
import { body } from '#shared/contracts/schema/input.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { useRecoveryState, type RecoveryState } from './recovery-state.ts';

const numberSchema = codeCalls['/user/sendCode'].input.pick(['mobileNumber']);

function ByEmailLink() {
  const { t } = useTranslation('portal-recovery');
  return (
    <ButtonLink to="/emailVerification" variant="ghost" size="small">
      {t('sms.byEmail')}
    </ButtonLink>
  );
}

export function NumberStep() {
  const { t } = useTranslation(['portal-recovery', 'portal-auth']);
  const navigate = useNavigate();
  const { search } = useLocation();
  const form = useCheckedForm(numberSchema, {
    defaultValues: { mobileNumber: useRecoveryState().mobileNumber ?? '' },
  });

  const sendCode = form.submit(async ({ mobileNumber }) => {
    const sent = await askForCode(mobileNumber, 'password');
    // So that Back finds the number to correct.
    await navigate({ search }, { replace: true, state: { mobileNumber } satisfies RecoveryState });
    await navigate('/OTPVerification', { state: { sent } satisfies RecoveryState });
  });

  return (
    <FormCard title={t('email.title')} lead={t('sms.lead')}>
      <StackedForm onSubmit={sendCode}>
        <TextField
          label={t('portal-auth:mobile')}
          type="tel"
          autoComplete="username"
          {...form.field('mobileNumber')}
        />
        <FailureAndSubmit form={form} label={t('email.submit')} />
      </StackedForm>
      <ByEmailLink />
    </FormCard>
  );
}

export function SmsCodeStep({ sent }: { sent: SentCode }) {
  const { t } = useTranslation(['portal-recovery', 'portal-auth']);
  const navigate = useNavigate();
  const form = useCheckedForm(body({ otp: wholeCode(useSite().otpDigits) }), {
    defaultValues: { otp: '' },
  });

  const check = form.submit(async ({ otp }) => {
    const state = { mobileNumber: sent.mobileNumber, otp } satisfies RecoveryState;
    await api.post('/user/verifyOtp', state);
    await navigate('/PassWordVerification', { replace: true, state });
  });

  return (
    <CodeCard sent={sent} field={form.field('otp')} wayOut={<ByEmailLink />} onSubmit={check}>
      <FailureAndSubmit form={form} label={t('code.submit')} />
    </CodeCard>
  );
}
