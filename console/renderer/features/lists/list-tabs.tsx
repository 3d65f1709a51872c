import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { addressOf } from '#console/renderer/common/address.ts';
import { LIST_PATHS } from './list-paths.ts';
import styles from './lists.module.css';

/** The search comes along, for when a caller turns out to be on another list. */
export function ListTabs({ fullName }: { fullName: string | null | undefined }) {
  const { t } = useTranslation('console-lists');
  return (
    <nav className={styles.tabs} aria-label={t('tabs')}>
      {LIST_PATHS.map(({ name, path }) => (
        <NavLink key={name} to={addressOf(path, { fullName })}>
          {t(`tab.${name}`)}
        </NavLink>
      ))}
    </nav>
  );
}
