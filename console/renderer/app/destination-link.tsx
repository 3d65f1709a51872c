import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { useBacklog } from '#console/renderer/common/use-backlog.ts';
import type { Destination } from './destinations.ts';
import styles from './top-bar.module.css';

export function DestinationLink({ to, onClick }: { to: Destination; onClick?: () => void }) {
  const { t } = useTranslation(['console-app', 'console-lists']);
  const backlog = useBacklog();
  const waiting = to.queue ? (backlog?.[to.queue].waiting ?? 0) : 0;
  return (
    <NavLink to={`/admin/${to.page}`} className={styles.link} onClick={onClick}>
      <to.icon />
      <span>{'list' in to ? t(`console-lists:title.${to.list}`) : t(`page.${to.page}`)}</span>
      {waiting > 0 && (
        <span className={styles.count}>
          {waiting} <span className="visually-hidden">{t('waiting')}</span>
        </span>
      )}
    </NavLink>
  );
}
