import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { InferType } from 'yup';
import { Form } from '#console/renderer/common/form.tsx';
import { setSession } from '#console/renderer/common/use-staff.ts';
import { staffCalls } from '#shared/contracts/calls/staff.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { SignInLayout } from './sign-in-layout.tsx';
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
      <Form
        form={form}
        confirmLabel={form.formState.isSubmitting ? t('ui:loading') : t('submit')}
        onSubmit={form.submit(signIn)}
      >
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
      </Form>
    </SignInLayout>
  );
}
