import { useTranslation } from 'react-i18next';
import { FailureAndSubmit, FormCard, StackedForm } from '#portal/common/form-card.tsx';
import { PasswordStrength } from '#portal/common/password-strength.tsx';
import { useLinkSecret } from '#portal/common/use-link-secret.ts';
import { loadAfreshAt } from '#portal/entities/member/use-member.ts';
import { familyCalls } from '#shared/contracts/calls/accounts/family.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { PasswordField, TextField } from '#shared/ui/text-field.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

const schema = familyCalls['/handOver/accept'].input.omit(['token']);

/** Where a candidate leaves the family's sign-in, by a link that the family made. */
export default function HandOverPage() {
  const { t } = useTranslation(['portal-family', 'portal-auth', 'portal-password', 'validation']);
  const token = useLinkSecret('token');
  const { data, error, mutate } = usePost('/handOver/open', token ? { token } : null, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });

  if (!token || failedWith(error, 'LINK_EXPIRED', 'VALIDATION_FAILED')) {
    return (
      <FormCard title={t('accept.title')}>
        <Notice tone="warning">{t('accept.expired')}</Notice>
        <ButtonLink to="/auth">{t('portal-auth:login.submit')}</ButtonLink>
      </FormCard>
    );
  }
  if (!data) return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
  const name = data.fullName ?? data.profileNumber;
  return (
    <FormCard title={t('accept.title')} lead={t('accept.lead', { name })}>
      <OwnSignInForm token={token} onExpired={mutate} />
    </FormCard>
  );
}

function OwnSignInForm({ token, onExpired }: { token: string; onExpired: () => unknown }) {
  const { t } = useTranslation(['portal-family', 'portal-auth']);
  const form = useCheckedForm(schema, {
    defaultValues: { mobileNumber: '', email: '', password: '' },
  });
  const accept = form.submit(async (signIn) => {
    await api.post('/handOver/accept', { ...signIn, token }).catch((error: unknown) => {
      if (failedWith(error, 'LINK_EXPIRED')) onExpired();
      throw error;
    });
    await loadAfreshAt('/auth');
  });

  return (
    <StackedForm onSubmit={accept}>
      <TextField
        type="tel"
        label={t('portal-auth:mobile')}
        hint={t('portal-auth:signup.mobileHint')}
        autoComplete="username"
        {...form.field('mobileNumber')}
      />
      <TextField
        optional
        label={t('portal-auth:email')}
        hint={t('portal-auth:signup.emailHint')}
        autoComplete="email"
        {...EMAIL_KEYBOARD}
        {...form.field('email')}
      />
      <PasswordField
        label={t('accept.password')}
        hint={<PasswordStrength password={form.watch('password')} />}
        autoComplete="new-password"
        {...form.field('password')}
      />
      <FailureAndSubmit form={form} label={t('accept.submit')} />
    </StackedForm>
  );
}
