import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import styles from './consent.module.css';
import { Paragraphs } from './paragraphs.tsx';
import { useConsents } from './use-consents.ts';

interface IdentityConsentProps {
  /** Says that the consent is missing, while it is. */
  insist: boolean;
  children: ReactNode;
}

/** Shows its children once the member has agreed to the identity check, and until then asks. */
export function IdentityConsent({ insist, children }: IdentityConsentProps) {
  const { t } = useTranslation('portal-consent');
  const { documentDays } = useFacts();
  const { data, error, retry, standingOf, give } = useConsents();
  const given = standingOf('identityCheck')?.state === 'given';

  // The button that had the focus goes when it is pressed.
  const pressed = useRef(false);
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (given && pressed.current) fields.current?.focus();
  }, [given]);

  function agree() {
    pressed.current = true;
    return give('identityCheck');
  }

  if (!data) return <LoadingOrError error={error} onRetry={retry} skeleton="9rem" />;
  if (given) {
    return (
      <div ref={fields} tabIndex={-1} className={styles.agreed}>
        {children}
      </div>
    );
  }
  return (
    <div className={styles.asking}>
      <strong>{t('identityFirst')}</strong>
      <Paragraphs text={t('words.identityCheck', { documentDays })} />
      {insist && <Notice tone="danger">{t('identityNeeded')}</Notice>}
      <ButtonRow>
        <ActionButton action={agree}>{t('agree')}</ActionButton>
      </ButtonRow>
    </div>
  );
}
