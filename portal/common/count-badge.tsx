import { useTranslation } from 'react-i18next';
import styles from './count-badge.module.css';

/** How many of something are new. It shows nothing for none. */
export function CountBadge({ count }: { count: number | undefined }) {
  const { t } = useTranslation('portal-app');
  if (!count) return null;
  return (
    <b className={styles.badge}>
      {count > 99 ? '99+' : count}
      <span className="visually-hidden"> {t('nav.new')}</span>
    </b>
  );
}
