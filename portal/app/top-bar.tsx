import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { useFacts } from '#portal/common/use-site.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { LanguageSwitch } from '#shared/ui/language-switch.tsx';
import { Logo } from '#shared/ui/logo.tsx';
import { AccountMenu, MemberNav } from './lazy-member-bar.ts';
import styles from './top-bar.module.css';

/** `member` is null for a visitor, and undefined until the server has said. */
export const TopBar = memo(function TopBar({ member }: { member: MemberInfo | null | undefined }) {
  const { t } = useTranslation('portal-app');
  const { logo, name } = useFacts();
  return (
    <div className={styles.bar}>
      <Link className={styles.brand} to={member ? landingPath(member) : '/'}>
        <Logo name={name} src={logo} />
      </Link>
      {member && member.state !== 'unpaid' && <MemberNav key={member.id} member={member} />}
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
});
