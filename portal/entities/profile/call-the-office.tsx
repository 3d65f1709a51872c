import { Phone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './call-the-office.module.css';

/** Stands in for the contact details, and the chat, of a profile that the office runs. */
export function CallTheOffice({ profileNumber }: { profileNumber: string }) {
  const { t } = useTranslation('portal-profile');
  const { phone, dial } = useFacts();
  return (
    <Notice title={t('office.call')}>
      <p className={styles.text}>{t('office.text', { number: profileNumber })}</p>
      <ButtonRow>
        {phone ? (
          <ButtonLink variant="secondary" icon={<Phone />} to={`tel:${dial}`}>
            {phone}
          </ButtonLink>
        ) : (
          <ButtonLink variant="secondary" to="/contact">
            {t('office.reach')}
          </ButtonLink>
        )}
      </ButtonRow>
    </Notice>
  );
}
