import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { FormFailure, StackedForm } from '#portal/common/form-card.tsx';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { accountCalls } from '#shared/contracts/calls/accounts/account.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import styles from './auth.module.css';

export function LoginForm() {
  const { t } = useTranslation('portal-auth');
  const [cookieRefused, setCookieRefused] = useState(false);
  const form = useCheckedForm(accountCalls['/user/login'].input, {
    defaultValues: { mobileNumber: '', password: '' },
  });

  const logIn = form.submit(async (credentials) => {
    await api.post('/user/login', credentials);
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
      <div>
        <PasswordField
          label={t('password')}
          autoComplete="current-password"
          {...form.field('password')}
        />
        <div className={styles.links}>
          <Link to="/emailVerification">{t('login.forgot')}</Link>
        </div>
      </div>
      <FormFailure message={cookieRefused ? t('login.needsCookies') : form.failure} />
      <Button type="submit" busy={form.formState.isSubmitting}>
        {t('login.submit')}
      </Button>
    </StackedForm>
  );
}
