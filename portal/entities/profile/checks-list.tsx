import { BadgeCheck } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Checks } from '#shared/contracts/records/verification.ts';
import styles from './checks-list.module.css';

/** Says exactly what was checked of a profile, and that nothing else was. */
export function ChecksList({ checks }: { checks: Checks }) {
  const { t } = useTranslation('portal-checks');
  const title = useId();
  const done = [
    checks.document && (checks.seenAtOffice ? t('seenAtOffice') : t(`document.${checks.document}`)),
    checks.signedCode && t('signedCode'),
    checks.phone && t('phone'),
    checks.email && t('email'),
  ].filter((line) => typeof line === 'string');

  return (
    <section className={styles.checks} aria-labelledby={title}>
      <h2 id={title}>{t('title')}</h2>
      {done.length > 0 && (
        <ul>
          {done.map((line) => (
            <li key={line}>
              <BadgeCheck />
              <span>{line}</span>
            </li>
          ))}
        </ul>
      )}
      <p>{done.length > 0 ? t('nothingElse') : t('nothing')}</p>
    </section>
  );
}
