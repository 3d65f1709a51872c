import { Menu, X } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { IconButton } from '#shared/ui/button.tsx';
import { DestinationLink } from './destination-link.tsx';
import { destinationsFor, type Destination } from './destinations.ts';
import styles from './top-bar.module.css';
import { useWaiting } from './use-waiting.ts';

type Group = Destination['group'];
const GROUPS = ['work', 'desk', 'members', 'review', 'money', 'office'] as const;

export function Drawer() {
  const { t } = useTranslation(['console-app', 'ui']);
  const destinations = destinationsFor(useStaff());
  const waitingAt = useWaiting();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  const { pathname } = useLocation();
  const inGroup = (group: Group) => destinations.filter((to) => to.group === group);
  const isOffered = (group: Group) => inGroup(group).length > 0;
  const linksOf = (group: Group) =>
    inGroup(group).map((to) => (
      <DestinationLink key={to.page} to={to} waiting={waitingAt(to)} onClick={close} />
    ));
  const isSettingsOpen = inGroup('settings').some(
    (to) => pathname === `/admin/${to.page}` || waitingAt(to) > 0,
  );
  return (
    <>
      <IconButton
        label={t('menu')}
        icon={<Menu />}
        aria-haspopup="dialog"
        onClick={() => dialog.current?.showModal()}
      />
      <dialog ref={dialog} className={styles.drawer} aria-label={t('menu')} closedby="any">
        <div className={styles.drawerHeading}>
          <h2>{t('menu')}</h2>
          <IconButton label={t('ui:close')} icon={<X />} onClick={close} />
        </div>
        <nav aria-label={t('menu')}>
          {GROUPS.filter(isOffered).map((group) => (
            <div key={group} className={styles.group}>
              <h3>{t(`group.${group}`)}</h3>
              {linksOf(group)}
            </div>
          ))}
          {isOffered('settings') && (
            <details className={styles.group} open={isSettingsOpen}>
              <summary>{t('group.settings')}</summary>
              {linksOf('settings')}
            </details>
          )}
        </nav>
      </dialog>
    </>
  );
}
