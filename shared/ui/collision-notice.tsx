import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './collision-notice.module.css';
import { Notice } from './notice.tsx';

interface CollisionNoticeProps {
  /** Each field that was also changed elsewhere, with the value that is saved now. */
  saved: readonly { label: string; value: ReactNode }[];
  /** Buttons, for a form that has no Save of its own. */
  action?: ReactNode;
}

export function CollisionNotice({ saved, action }: CollisionNoticeProps) {
  const { t } = useTranslation('ui');
  if (saved.length === 0) return null;
  return (
    <Notice tone="danger" title={t('collision.title')} action={action}>
      <p>{t('collision.savedNow')}</p>
      <ul className={styles.saved}>
        {saved.map(({ label, value }) => (
          <li key={label}>
            {label}: <b>{value || t('collision.empty')}</b>
          </li>
        ))}
      </ul>
      <p>{action ? t('collision.choose') : t('collision.saveAgain')}</p>
    </Notice>
  );
}
