import { useTranslation } from 'react-i18next';
import { FailureAndSubmit, StackedForm } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { useFacts, useSite } from '#portal/common/use-site.ts';
import { body, optional, required } from '#shared/contracts/schema/input.ts';
import { email, mobile, newPassword } from '#shared/contracts/schema/kinds.ts';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { useAuthState, useGoToCode } from './auth-state.ts';
import { JoiningTerms } from './joining-terms.tsx';
import { TICKED, ticks, UNTICKED } from './ticks.ts';
import { useJoin } from './use-join.ts';

function schemaFor(sms: boolean) {
  const asked = sms ? optional : required;
  return body({
    mobileNumber: required(mobile),
    email: asked(email),
    password: asked(newPassword),
    ...ticks,
  });
}

interface SignupFormProps {
  /** A password that waits for the code. */
  chosenPassword: string;
  onChoosePassword: (password: string) => void;
}

/** With an email and a password it needs no code, so there is a way to join when no SMS comes. */
export function SignupForm({ chosenPassword, onChoosePassword }: SignupFormProps) {
  const { t } = useTranslation(['portal-auth', 'portal-app', 'portal-password']);
  const { sms } = useSite();
  const facts = useFacts();
  const { mobileNumber: typedNumber = '', joining } = useAuthState();
  const join = useJoin();
  const goToCode = useGoToCode();
  const form = useCheckedForm(schemaFor(sms), {
    defaultValues: {
      mobileNumber: typedNumber,
      email: joining?.email ?? '',
      password: joining ? chosenPassword : '',
      ...(joining ? TICKED : UNTICKED),
    },
  });

  const signUp = form.submit(({ mobileNumber, email: address, password }) => {
    if (address && password) return join({ mobileNumber, email: address, password });
    onChoosePassword(password ?? '');
    return goToCode(mobileNumber, { email: address ?? null, withPassword: Boolean(password) });
  });

  return (
    <StackedForm onSubmit={signUp}>
      <TextField
        label={t('mobile')}
        hint={t('signup.mobileHint')}
        type="tel"
        autoComplete="username"
        {...form.field('mobileNumber')}
      />
      {sms && <Notice title={t('signup.enough')}>{t('signup.enoughText')}</Notice>}
      <TextField
        label={t('email')}
        placeholder={sms ? t('signup.optional') : undefined}
        hint={t('signup.emailHint')}
        autoComplete="email"
        {...EMAIL_KEYBOARD}
        {...form.field('email')}
      />
      <PasswordField
        label={t('password')}
        placeholder={sms ? t('signup.optional') : undefined}
        hint={<PasswordStrength password={form.watch('password')} />}
        autoComplete="new-password"
        {...form.field('password')}
      />
      <JoiningTerms field={form.field} />
      <FailureAndSubmit form={form} label={t('signup.submit', facts)} />
    </StackedForm>
  );
}
