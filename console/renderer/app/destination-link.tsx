import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { MOST_JOBS_COUNTED } from '#shared/domain/failed-jobs.ts';
import type { Destination } from './destinations.ts';
import styles from './top-bar.module.css';

interface DestinationLinkProps {
  to: Destination;
  waiting: number;
  /** Only the icon and the count show. */
  compact?: boolean;
  onClick?: () => void;
}

export function DestinationLink({ to, waiting, compact, onClick }: DestinationLinkProps) {
  const { t } = useTranslation(['console-app', 'console-lists']);
  const title = 'list' in to ? t(`console-lists:title.${to.list}`) : t(`page.${to.page}`);
  const isCapped = to.queue === 'jobs' && waiting >= MOST_JOBS_COUNTED;
  return (
    <NavLink
      to={`/admin/${to.page}`}
      className={styles.link}
      title={compact ? title : undefined}
      data-compact={compact || undefined}
      onClick={onClick}
    >
      <to.icon />
      <span className={compact ? 'visually-hidden' : undefined}>{title}</span>
      {waiting > 0 && (
        <span className={styles.count}>
          {isCapped ? `${waiting}+` : waiting}{' '}
          <span className="visually-hidden">{t('waiting')}</span>
        </span>
      )}
    </NavLink>
  );
}
