import { MessageSquareText } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import {
  FailureAndSubmit,
  FormCard,
  OrLine,
  SmallPrint,
  StackedForm,
} from '#portal/common/form-card.tsx';
import { useFacts, useSite } from '#portal/common/use-site.ts';
import { accountCalls } from '#shared/contracts/calls/accounts/account.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { useRecoveryState, type RecoveryState } from './recovery-state.ts';
import { NumberStep } from './sms-steps.tsx';

export default function ForgottenPasswordPage() {
  const [query] = useSearchParams();
  return useSite().sms && query.get('by') === 'sms' ? <NumberStep /> : <EmailStep />;
}

function EmailStep() {
  const { t } = useTranslation('portal-recovery');
  const navigate = useNavigate();
  const { phone } = useFacts();
  const { sms } = useSite();
  const { email: typedEmail = '', mobileNumber } = useRecoveryState();
  const form = useCheckedForm(accountCalls['/user/checkEmail'].input, {
    defaultValues: { email: typedEmail },
  });

  const sendCode = form.submit(async ({ email }) => {
    await api.post('/user/checkEmail', { email });
    await navigate('/OTPVerification', { state: { email } satisfies RecoveryState });
  });

  return (
    <FormCard title={t('email.title')} lead={t(sms ? 'sms.eitherLead' : 'email.lead')}>
      {sms && (
        <>
          <ButtonLink icon={<MessageSquareText />} to="?by=sms" state={{ mobileNumber }}>
            {t('sms.bySms')}
          </ButtonLink>
          <OrLine>{t('sms.orEmail')}</OrLine>
        </>
      )}
      <StackedForm onSubmit={sendCode}>
        <TextField
          label={t('email.label')}
          autoComplete="email"
          {...EMAIL_KEYBOARD}
          {...form.field('email')}
        />
        <FailureAndSubmit form={form} label={t('email.submit')} />
      </StackedForm>
      {phone && <SmallPrint>{t('email.help', { phone })}</SmallPrint>}
      <ButtonLink to="/auth" variant="ghost" size="small">
        {t('back')}
      </ButtonLink>
    </FormCard>
  );
}
