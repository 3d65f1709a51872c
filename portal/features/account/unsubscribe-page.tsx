import { MailCheck, MailMinus, MailWarning } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { useLinkSecret } from '#portal/common/use-link-secret.ts';
import { useSession } from '#portal/entities/member/use-member.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';

const ICONS = { asking: <MailMinus />, done: <MailCheck />, failed: <MailWarning /> };

/** It waits for a press, because mail scanners open every link. */
export default function UnsubscribePage() {
  const { t } = useTranslation('portal-keep-in-touch');
  const token = useLinkSecret('token') ?? '';
  const session = useSession();
  const [step, setStep] = useState<keyof typeof ICONS>(token ? 'asking' : 'failed');
  usePageTitle(t('unsubscribe.asking.title'));

  async function unsubscribe() {
    try {
      await api.post('/digest/unsubscribe', { token });
      setStep('done');
      void session.mutate();
    } catch (error) {
      if (!failedWith(error, 'LINK_EXPIRED', 'VALIDATION_FAILED')) throw error;
      setStep('failed');
    }
  }

  const action =
    step === 'asking' ? (
      <ActionButton action={unsubscribe}>{t('unsubscribe.action')}</ActionButton>
    ) : (
      <ButtonLink variant="secondary" to="/account#staying-in-touch">
        {t('unsubscribe.account')}
      </ButtonLink>
    );
  return (
    <div aria-live="polite">
      <EmptyState
        heading="h1"
        icon={ICONS[step]}
        title={t(`unsubscribe.${step}.title`)}
        action={action}
      >
        {t(`unsubscribe.${step}.text`)}
      </EmptyState>
    </div>
  );
}
