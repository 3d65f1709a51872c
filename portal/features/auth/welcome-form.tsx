import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { FailureAndSubmit, SmallPrint, StackedForm } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { refreshMember, useSession } from '#portal/entities/member/use-member.ts';
import { useFacts, useSite } from '#portal/common/use-site.ts';
import { takeoverCalls } from '#shared/contracts/calls/accounts/takeover.ts';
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

const takeoverSchema = takeoverCalls['/invitation/accept'].input
  .pick(['mobileNumber', 'email', 'password'])
  .shape(ticks);
const passwordSchema = takeoverCalls['/invitation/signIn'].input.pick(['password']);

interface WelcomeFormProps {
  code: string;
  invited: Output<'/invitation/open'>;
}

/** The code is used up. That page sends a member on, and lets them log in if this fails. */
function useGoIn() {
  const navigate = useNavigate();
  return async () => {
    await refreshMember().catch(() => {});
    await navigate('/auth', { replace: true });
  };
}

export function WelcomeForm({ code, invited }: WelcomeFormProps) {
  const { t } = useTranslation(['portal-welcome', 'portal-auth']);
  const facts = useFacts();
  const { sms } = useSite();
  const goIn = useGoIn();
  const form = useCheckedForm(takeoverSchema, {
    defaultValues: {
      mobileNumber: invited.mobileNumber ?? '',
      email: invited.email ?? '',
      password: '',
      ...UNTICKED,
    },
  });
  const joins = invited.numberHasSignIn && form.watch('mobileNumber') === invited.mobileNumber;
  const isSignedInThere = useSession().data?.member?.mobileNumber === invited.mobileNumber;

  const accept = form.submit(async ({ mobileNumber, email, password }) => {
    const { eligible, truthful, profile } = CONSENT_VERSIONS;
    const consents = { eligible, truthful, profile };
    await api.post('/invitation/accept', { code, mobileNumber, email, password, consents });
    await goIn();
  });

  const until = usePlanText().endOf(invited);
  return (
    <StackedForm onSubmit={accept}>
      <Notice tone={until ? 'success' : 'info'} title={invited.fullName ?? undefined}>
        {until ? t('paid', { until }) : t('feeDue', facts)}
      </Notice>
      <TextField
        label={t('portal-auth:mobile')}
        hint={t(joins ? 'joins' : 'mobileHint')}
        type="tel"
        autoComplete="username"
        {...form.field('mobileNumber')}
      />
      {!joins && (
        <>
          <TextField
            label={t('email')}
            hint={t('emailHint')}
            autoComplete="email"
            {...EMAIL_KEYBOARD}
            {...form.field('email')}
          />
          <PasswordField
            label={t('password')}
            hint={<PasswordStrength password={form.watch('password') ?? ''} />}
            autoComplete="new-password"
            {...form.field('password')}
          />
        </>
      )}
      {joins && !isSignedInThere && (
        <PasswordField
          label={t('itsPassword')}
          hint={sms && t('noPassword')}
          autoComplete="current-password"
          {...form.field('password')}
        />
      )}
      <Declarations field={form.field} />
      <FailureAndSubmit form={form} label={t('submit')} />
      <SmallPrint>{t('notYou')}</SmallPrint>
    </StackedForm>
  );
}

export function NewPasswordForm({ code, invited }: WelcomeFormProps) {
  const { t } = useTranslation(['portal-welcome', 'portal-auth']);
  const goIn = useGoIn();
  const form = useCheckedForm(passwordSchema, { defaultValues: { password: '' } });
  const signIn = form.submit(async ({ password }) => {
    await api.post('/invitation/signIn', { code, password });
    await goIn();
  });

  return (
    <StackedForm onSubmit={signIn}>
      <TextField
        label={t('portal-auth:mobile')}
        autoComplete="username"
        readOnly
        value={invited.mobileNumber ?? ''}
      />
      <PasswordField
        label={t('password')}
        hint={<PasswordStrength password={form.watch('password')} />}
        autoComplete="new-password"
        {...form.field('password')}
      />
      <FailureAndSubmit form={form} label={t('code.submit')} />
    </StackedForm>
  );
}
