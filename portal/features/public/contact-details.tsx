import { Clock, Mail, MapPin, Phone, Scale } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useFacts, useShortWords } from '#portal/common/use-site.ts';
import styles from './contact-details.module.css';

export function ContactDetails() {
  const { t, i18n } = useTranslation(['portal-bureau', 'portal-app']);
  const { phone, dial, email, legalName, address, grievanceOfficer, registration, registeredOn } =
    useFacts();
  const { hours } = useShortWords(i18n.language);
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
        <dd className={styles.note} data-needs={registration}>
          {t('portal-app:footer.registration', { registration })}{' '}
          <span data-needs={registeredOn}>{t('contact.registeredOn', { registeredOn })}</span>
        </dd>
      </div>
      <div data-needs={hours?.text ?? ''}>
        <dt>
          <Clock /> {t('contact.hours')}
        </dt>
        <dd className={styles.hours} lang={hours?.language ?? i18n.language}>
          {hours?.text}
        </dd>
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
