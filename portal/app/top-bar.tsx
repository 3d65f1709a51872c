import { Heart, House, Info, Phone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink } from 'react-router-dom';
import { landingPath } from '#portal/common/landing-path.ts';
import { useFacts } from '#portal/common/use-site.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { LanguageSwitch } from '#shared/ui/language-switch.tsx';
import { Logo } from '#shared/ui/logo.tsx';
import { AccountMenu } from './account-menu.tsx';
import styles from './top-bar.module.css';

const LINKS = [
  { to: '/home', name: 'home', Icon: House },
  { to: '/favorite', name: 'favorites', Icon: Heart },
  { to: '/about', name: 'about', Icon: Info },
  { to: '/contact', name: 'contact', Icon: Phone },
] as const;

/** `member` is null for a visitor, and undefined until the server has said. */
export function TopBar({ member }: { member: MemberInfo | null | undefined }) {
  const { t } = useTranslation('portal-app');
  const { name } = useFacts();
  return (
    <div className={styles.bar}>
      <Link className={styles.brand} to={member ? landingPath(member) : '/'}>
        <Logo name={name} />
      </Link>
      {(member?.state === 'active' || member?.state === 'pending') && (
        <nav className={styles.links} aria-label={t('nav.label')}>
          {LINKS.map((link) => (
            <NavLink key={link.to} to={link.to}>
              <link.Icon />
              {t(`nav.${link.name}`)}
            </NavLink>
          ))}
        </nav>
      )}
      <LanguageSwitch />
      <div className={styles.account}>
        {member && <AccountMenu member={member} />}
        {member === null && (
          <ButtonLink to="/auth" variant="secondary" size="small">
            {t('nav.login')}
          </ButtonLink>
        )}
      </div>
    </div>
  );
}
