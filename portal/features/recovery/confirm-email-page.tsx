import { MailCheck, MailWarning } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLinkSecret } from '#portal/common/use-link-secret.ts';
import { useSession } from '#portal/entities/member/use-member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';

/** The token works once, so the answer is never fetched again by itself. */
const ONCE = { revalidateIfStale: false, revalidateOnFocus: false, revalidateOnReconnect: false };

export default function ConfirmEmailPage() {
  const { t } = useTranslation('portal-recovery');
  const token = useLinkSecret('token');
  const session = useSession();
  const { data, error, mutate } = usePost('/user/confirmEmail', token ? { token } : null, {
    ...ONCE,
    onSuccess: () => void session.mutate(),
  });
  usePageTitle(t('confirm.title'));

  if (data) {
    return (
      <EmptyState
        heading="h1"
        tone="success"
        icon={<MailCheck />}
        title={t('confirm.done')}
        action={<ButtonLink to="/home">{t('confirm.continue')}</ButtonLink>}
      >
        {t('confirm.thanks')}
      </EmptyState>
    );
  }
  if (!token || failedWith(error, 'LINK_EXPIRED', 'VALIDATION_FAILED')) {
    return (
      <EmptyState
        heading="h1"
        tone="warning"
        icon={<MailWarning />}
        title={t('confirm.failed')}
        action={<ButtonLink to="/account">{t('confirm.account')}</ButtonLink>}
      >
        {t('confirm.failedText')}
      </EmptyState>
    );
  }
  return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
}
