import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { FormCard, StackedForm } from '#portal/common/form-card.tsx';
import { useLinkSecret } from '#portal/common/use-link-secret.ts';
import { useSession } from '#portal/entities/member/use-member.ts';
import { useFacts } from '#portal/common/use-site.ts';
import { takeoverCalls } from '#shared/contracts/calls/accounts/takeover.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { chooseLanguage } from '#shared/ui/texts.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { NewPasswordForm, WelcomeForm } from './welcome-form.tsx';

/** Where a family takes its profile over or chooses a new password, from a link or a code that staff read out. */
export default function WelcomePage() {
  const { t } = useTranslation([
    'portal-welcome',
    'portal-auth',
    'portal-app',
    'portal-password',
    'validation',
  ]);
  const { name } = useFacts();
  const code = useLinkSecret('code');
  const { data, error, mutate } = usePost('/invitation/open', code ? { code } : null, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });

  // A relative who is signed in here would get their own email in that language.
  const isVisitor = useSession().data?.member === null;
  const language = isVisitor ? data?.language : undefined;
  useEffect(() => {
    if (language) void chooseLanguage(language).catch(() => {});
  }, [language]);

  if (!code || failedWith(error, 'LINK_EXPIRED', 'VALIDATION_FAILED')) {
    return <CodeCard refused={Boolean(code)} />;
  }
  if (!data) return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
  if (data.kind === 'signIn') {
    return (
      <FormCard title={t('signIn.title')} lead={t('signIn.lead')}>
        <NewPasswordForm key={code} code={code} invited={data} />
      </FormCard>
    );
  }
  return (
    <FormCard title={t('title', { name })} lead={t('lead')}>
      <WelcomeForm key={code} code={code} invited={data} />
    </FormCard>
  );
}

function CodeCard({ refused }: { refused: boolean }) {
  const { t } = useTranslation('portal-welcome');
  const navigate = useNavigate();
  const form = useCheckedForm(takeoverCalls['/invitation/open'].input, {
    defaultValues: { code: '' },
  });
  const open = form.submit(({ code }) => navigate({ hash: `code=${encodeURIComponent(code)}` }));

  return (
    <FormCard title={t('code.title')} lead={t('code.lead')}>
      {refused && <Notice tone="warning">{t('code.refused')}</Notice>}
      <StackedForm onSubmit={open}>
        <TextField
          label={t('code.label')}
          hint={t('code.hint')}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...form.field('code')}
        />
        <Button type="submit">{t('code.submit')}</Button>
      </StackedForm>
      <ButtonLink to="/emailVerification" variant="ghost" size="small">
        {t('code.newLink')}
      </ButtonLink>
      <ButtonLink to="/auth" variant="ghost" size="small">
        {t('code.logIn')}
      </ButtonLink>
    </FormCard>
  );
}
