import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { InferType } from 'yup';
import { setSession } from '#console/renderer/common/use-staff.ts';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { SignInLayout } from './sign-in-layout.tsx';
import styles from './sign-in.module.css';
import { forgetFetched } from './sign-out.ts';

const schema = staffCalls['/admin/login'].input;

export function SignInPage() {
  const { t } = useTranslation(['console-sign-in', 'fields', 'ui']);
  const form = useCheckedForm(schema, {
    defaultValues: { mobileNumber: '', password: '', code: '' },
  });
  const [needsCode, setNeedsCode] = useState(false);
  const { setFocus } = form;
  usePageTitle(t('title'));
  useEffect(() => setFocus(needsCode ? 'code' : 'mobileNumber'), [needsCode, setFocus]);

  async function signIn(values: InferType<typeof schema>) {
    try {
      const { staff } = await api.post('/admin/login', values);
      await forgetFetched();
      await setSession(staff);
    } catch (error) {
      if (needsCode || !failedWith(error, 'CODE_REQUIRED')) throw error;
      setNeedsCode(true);
    }
  }

  return (
    <SignInLayout title={t('title')} footer={t('forgotten')}>
      <form noValidate className={styles.form} onSubmit={form.submit(signIn)}>
        <TextField
          label={t('fields:mobileNumber')}
          type="tel"
          autoComplete="username"
          {...form.field('mobileNumber')}
        />
        <PasswordField
          label={t('password')}
          autoComplete="current-password"
          {...form.field('password')}
        />
        {needsCode && (
          <TextField
            label={t('code.label')}
            hint={t('code.hint')}
            autoComplete="one-time-code"
            autoCapitalize="none"
            spellCheck={false}
            {...form.field('code')}
          />
        )}
        {form.failure && <Notice tone="danger">{form.failure}</Notice>}
        <Button type="submit" busy={form.formState.isSubmitting}>
          {form.formState.isSubmitting ? t('ui:loading') : t('submit')}
        </Button>
      </form>
    </SignInLayout>
  );
}
