import { Mail, MapPin, Phone, Scale } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useFacts } from '#portal/common/use-site.ts';
import styles from './contact-details.module.css';

export function ContactDetails() {
  const { t } = useTranslation('portal-public');
  const { phone, dial, email, legalName, address, grievanceOfficer } = useFacts();
  return (
    <dl className={styles.details}>
      <div data-needs={phone}>
        <dt>
          <Phone /> {t('contact.phone')}
        </dt>
        <dd>
          <a href={`tel:${dial}`}>{phone}</a>
        </dd>
      </div>
      <div data-needs={email}>
        <dt>
          <Mail /> {t('contact.email')}
        </dt>
        <dd>
          <a href={`mailto:${email}`}>{email}</a>
        </dd>
      </div>
      <div>
        <dt>
          <MapPin /> {t('contact.office')}
        </dt>
        <dd>{legalName}</dd>
        <dd className={styles.note}>{address}</dd>
      </div>
      <div>
        <dt>
          <Scale /> {t('contact.grievanceOfficer')}
        </dt>
        <dd data-needs={grievanceOfficer}>{grievanceOfficer}</dd>
        <dd className={styles.note}>{t('contact.grievanceText')}</dd>
        <dd>
          <Link to="/complaint">{t('contact.complain')}</Link>
        </dd>
      </div>
    </dl>
  );
}
