import { ChevronDown, KeyRound, Lock, LogOut } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { ThemeButton } from '#console/renderer/common/theme-button.tsx';
import { useBacklog } from '#console/renderer/entities/case/use-backlog.ts';
import { useBrand } from '#console/renderer/common/use-brand.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { useNewWorkNotice } from '#console/renderer/features/desktop/use-new-work-notice.ts';
import { signOutAndDropDrafts } from '#console/renderer/features/sign-in/sign-out.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import { LanguageSwitch } from '#shared/ui/language-switch.tsx';
import { LogoMark } from '#shared/ui/logo.tsx';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import { DestinationLink } from './destination-link.tsx';
import { destinationsFor } from './destinations.ts';
import { Drawer } from './drawer.tsx';
import styles from './top-bar.module.css';
import { useWaiting } from './use-waiting.ts';

export function TopBar({ onLock }: { onLock: () => void }) {
  const { t } = useTranslation(['console-app', 'review']);
  const staff = useStaff();
  const brand = useBrand();
  const waitingAt = useWaiting();
  const backlog = useBacklog();
  useNewWorkNotice(isReviewer(staff) ? backlog : undefined);
  const destinations = destinationsFor(staff);
  const always = destinations.filter((to) => to.inBar === true);
  const whileWaiting = destinations.filter(
    (to) => to.inBar === 'whileWaiting' && waitingAt(to) > 0,
  );

  return (
    <div className={styles.bar}>
      <Drawer />
      <Link to="/admin/home" className={styles.logo} aria-label={brand.name}>
        <LogoMark src={brand.logo} size={26} />
        <span className={styles.roomy}>{brand.name}</span>
      </Link>
      <nav className={styles.links} aria-label={t('shortcuts')}>
        {[...always, ...whileWaiting].map((to) => (
          <DestinationLink
            key={to.page}
            to={to}
            waiting={waitingAt(to)}
            compact={to.inBar !== true}
          />
        ))}
      </nav>
      <LanguageSwitch />
      <ThemeButton />
      <Menu
        label={t('user.label', { name: staff.name })}
        heading={
          <>
            <strong>{staff.name}</strong>
            <div>{t(`review:role.${staff.role}`)}</div>
          </>
        }
        trigger={
          <>
            <Avatar name={staff.name} size={26} />
            <span className={styles.roomy}>{staff.name}</span>
            <ChevronDown />
          </>
        }
      >
        <MenuItem to="/admin/account" icon={<KeyRound />}>
          {t('user.account')}
        </MenuItem>
        <MenuItem onSelect={onLock} icon={<Lock />}>
          {t('user.lock')}
        </MenuItem>
        <hr />
        <MenuItem onSelect={() => signOutAndDropDrafts(staff.id)} icon={<LogOut />}>
          {t('user.signOut')}
        </MenuItem>
      </Menu>
    </div>
  );
}
