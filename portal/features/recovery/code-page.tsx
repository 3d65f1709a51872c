import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { ActionButton } from '#portal/common/action-button.tsx';
import { FailureAndSubmit, FormCard, SmallPrint, StackedForm } from '#portal/common/form-card.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { CodeField } from '#portal/entities/sms-code/code-field.tsx';
import { wholeCode } from '#portal/entities/sms-code/whole-code.ts';
import { body } from '#shared/contracts/schema/input.ts';
import { MOST_WRONG_CODES } from '#shared/domain/recovery.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { useRecoveryState, type RecoveryState } from './recovery-state.ts';
import { SmsCodeStep } from './sms-steps.tsx';

export default function CodePage() {
  const { t } = useTranslation('portal-recovery');
  const { demo } = useSite();
  const { email, sent, wrongCodes = 0 } = useRecoveryState();
  if (sent) return <SmsCodeStep sent={sent} />;
  if (!email) return <Navigate to="/emailVerification" replace />;

  const resend = async () => {
    await api.post('/user/checkEmail', { email });
    toast.success(t('code.resent', { email }));
  };

  const codesAreOff = wrongCodes >= MOST_WRONG_CODES;
  return (
    <FormCard
      title={codesAreOff ? t('code.linkTitle') : t('code.title')}
      lead={t('code.lead', { email })}
    >
      {codesAreOff ? (
        <Notice tone="danger">{t('code.linkOnly')}</Notice>
      ) : (
        <CodeForm email={email} wrongCodes={wrongCodes} />
      )}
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

function CodeForm({ email, wrongCodes }: { email: string; wrongCodes: number }) {
  const { t } = useTranslation('portal-recovery');
  const navigate = useNavigate();
  const { otpDigits: digits } = useSite();
  const form = useCheckedForm(body({ otp: wholeCode(digits) }), { defaultValues: { otp: '' } });

  const check = form.submit(async ({ otp }) => {
    try {
      await api.post('/user/verifyOtp', { email, otp });
    } catch (error) {
      const state = { email, wrongCodes: wrongCodes + 1 } satisfies RecoveryState;
      if (failedWith(error, 'OTP_INCORRECT')) await navigate('.', { replace: true, state });
      throw error;
    }
    toast.success(t('code.correct'));
    await navigate('/PassWordVerification', {
      replace: true,
      state: { email, otp } satisfies RecoveryState,
    });
  });

  return (
    <StackedForm onSubmit={check}>
      <CodeField label={t('code.label', { digits })} hint={t('code.hint')} {...form.field('otp')} />
      <FailureAndSubmit form={form} label={t('code.submit')} />
    </StackedForm>
  );
}
