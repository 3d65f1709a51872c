import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/contracts/site.ts';
import { dayInFigures } from '#shared/domain/input/date.ts';
import type { Language } from '#shared/domain/languages.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import styles from './consent-sheet.module.css';

/** What is not known is left blank, to be written in. */
export interface Signer {
  language: Language;
  fullName?: string | null;
  dateOfBirth?: string | null;
  phone?: string | null;
  profileNumber?: string;
}

const TOPICS = ['kept', 'seen', 'document', 'rights'] as const;
const AGREEMENTS = ['eligible', 'truthful', 'profile', 'identityCheck', 'contacts'] as const;
const SIGNATURES = ['candidate', 'date', 'relative', 'staff'] as const;

/** The privacy policy in short, and the consents that a member would give online. */
export function ConsentSheet({ site, signer }: { site: Site; signer: Signer }) {
  const { language, fullName, dateOfBirth, phone, profileNumber } = signer;
  const { t } = useTranslation('console-consent-form', { lng: language });
  const { name, legalName, address, supportPhone, supportEmail, grievanceOfficer } = site;
  const facts = {
    legalName,
    documentDays: site.keepDocumentDays,
    deletedDays: site.keepDeletedDays,
    ...site.minimumAge,
  };
  const particulars = [
    ['name', fullName],
    ['dateOfBirth', dateOfBirth && dayInFigures(dateOfBirth)],
    ['phone', phone && formatMobile(phone)],
    ['profileNumber', profileNumber],
  ] as const;

  return (
    <article className={styles.sheet} lang={language}>
      <header>
        <h3>{t('title', { name })}</h3>
        <p>{[legalName, address, supportPhone, supportEmail].filter(Boolean).join(' · ')}</p>
      </header>
      <dl className={styles.lines}>
        {particulars.map(([key, value]) => (
          <div key={key}>
            <dt>{t(key)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {TOPICS.map((topic) => (
        <p key={topic}>
          <strong>{t(`heading.${topic}`)}</strong> {t(`text.${topic}`, facts)}
        </p>
      ))}
      {grievanceOfficer && <p>{t('officer', { grievanceOfficer })}</p>}
      <strong>{t('tick')}</strong>
      <ul>
        {AGREEMENTS.map((key) => (
          <li key={key}>{t(`agree.${key}`, facts)}</li>
        ))}
      </ul>
      <div className={styles.signatures}>
        {SIGNATURES.map((key) => (
          <p key={key}>{t(`sign.${key}`)}</p>
        ))}
      </div>
    </article>
  );
}
