import { MessageSquareText } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { FormFailure, OrLine, StackedForm } from '#portal/common/form-card.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { accountCalls } from '#shared/contracts/calls/accounts/account.ts';
import { optional } from '#shared/contracts/schema/input.ts';
import { password } from '#shared/contracts/schema/kinds.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { useAuthState, useGoToCode } from './auth-state.ts';
import styles from './auth.module.css';

const withPassword = accountCalls['/user/login'].input;
const withEither = withPassword.shape({ password: optional(password) });

export function LoginForm() {
  const { t } = useTranslation('portal-auth');
  const [cookieRefused, setCookieRefused] = useState(false);
  const { sms } = useSite();
  const goToCode = useGoToCode();
  const form = useCheckedForm(sms ? withEither : withPassword, {
    defaultValues: { mobileNumber: useAuthState().mobileNumber ?? '', password: '' },
  });

  const sendCode = form.submit(({ mobileNumber }) => goToCode(mobileNumber));
  const logIn = form.submit(async ({ mobileNumber, password: typed }) => {
    if (!typed) return goToCode(mobileNumber);
    await api.post('/user/login', { mobileNumber, password: typed });
    setCookieRefused((await refreshMember()) === null);
  });

  return (
    <StackedForm onSubmit={logIn}>
      <TextField
        label={t('mobile')}
        type="tel"
        autoComplete="username"
        {...form.field('mobileNumber')}
      />
      {sms && (
        <>
          <Button
            icon={<MessageSquareText />}
            busy={form.formState.isSubmitting}
            onClick={sendCode}
          >
            {t('login.byCode')}
          </Button>
          <OrLine>{t('login.orPassword')}</OrLine>
        </>
      )}
      <div>
        <PasswordField
          label={t('password')}
          autoComplete="current-password"
          {...form.field('password')}
        />
        <div className={styles.links}>
          <Link to="/emailVerification" state={{ mobileNumber: form.watch('mobileNumber') }}>
            {t('login.forgot')}
          </Link>
        </div>
      </div>
      <FormFailure message={cookieRefused ? t('login.needsCookies') : form.failure} />
      <Button
        type="submit"
        variant={sms ? 'secondary' : 'primary'}
        busy={form.formState.isSubmitting}
      >
        {t('login.submit')}
      </Button>
    </StackedForm>
  );
}
