import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { FailureAndSubmit, SmallPrint, StackedForm } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { useFacts } from '#portal/common/use-site.ts';
import { importCalls } from '#shared/contracts/calls/import.ts';
import type { Output } from '#shared/contracts/table.ts';
import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { api } from '#shared/ui/api.ts';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import { Declarations } from './declarations.tsx';
import { ticks, UNTICKED } from './ticks.ts';

const schema = importCalls['/invitation/accept'].input.pick(['email', 'password']).shape(ticks);

interface WelcomeFormProps {
  code: string;
  invited: Output<'/invitation/open'>;
}

export function WelcomeForm({ code, invited }: WelcomeFormProps) {
  const { t } = useTranslation(['portal-welcome', 'portal-auth']);
  const facts = useFacts();
  const navigate = useNavigate();
  const { fullName, mobileNumber } = invited;
  const form = useCheckedForm(schema, {
    defaultValues: { email: invited.email ?? '', password: '', ...UNTICKED },
  });

  const accept = form.submit(async ({ email, password }) => {
    const { eligible, truthful, profile } = CONSENT_VERSIONS;
    const consents = { eligible, truthful, profile };
    await api.post('/invitation/accept', { code, email, password, consents });
    // The invitation is used up. That page sends a member on, and lets them log in if this fails.
    await refreshMember().catch(() => {});
    await navigate('/auth', { replace: true });
  });

  const until = usePlanText().endOf(invited);
  return (
    <StackedForm onSubmit={accept}>
      <Notice tone={until ? 'success' : 'info'} title={fullName ?? undefined}>
        {until ? t('paid', { until }) : t('feeDue', facts)}
      </Notice>
      <TextField
        label={t('portal-auth:mobile')}
        hint={t('portal-auth:signup.mobileHint')}
        autoComplete="username"
        readOnly
        value={mobileNumber ?? ''}
      />
      <TextField
        label={t('portal-auth:email')}
        hint={t('portal-auth:signup.emailHint')}
        autoComplete="email"
        {...EMAIL_KEYBOARD}
        {...form.field('email')}
      />
      <PasswordField
        label={t('password')}
        hint={<PasswordStrength password={form.watch('password')} />}
        autoComplete="new-password"
        {...form.field('password')}
      />
      <Declarations field={form.field} />
      <FailureAndSubmit form={form} label={t('submit')} />
      <SmallPrint>{t('notYou')}</SmallPrint>
    </StackedForm>
  );
}
