import { ArrowLeftRight, UsersRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useAction } from '#portal/common/use-action.ts';
import { nameOf, switchTo, useCandidates } from '#portal/entities/member/candidates.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import styles from './candidate-bar.module.css';

/** Keeps in view whose pages these are, on a sign-in that a family shares. */
export default function CandidateBar({ member }: { member: MemberInfo }) {
  const { t } = useTranslation('portal-family');
  const { data } = useCandidates(member);
  const { busy, run } = useAction(switchTo);
  const others = data?.candidates.filter(({ id }) => id !== member.id) ?? [];
  return (
    <section className={styles.bar} aria-label={t('inUse')} aria-busy={busy}>
      <p>
        <strong>{nameOf(member)}</strong>
        {nameOf(member) !== member.profileNumber && <small>{member.profileNumber}</small>}
      </p>
      <Menu
        className={styles.switch}
        label={t('bar.switch')}
        trigger={
          <>
            <ArrowLeftRight /> {t('bar.switch')}
          </>
        }
      >
        {others.map(({ id, fullName, profileNumber }) => (
          <MenuItem key={id} icon={<Avatar name={fullName} size={24} />} onSelect={() => run(id)}>
            {fullName ?? profileNumber}
          </MenuItem>
        ))}
        <MenuItem to="/account#family" icon={<UsersRound />}>
          {t('title')}
        </MenuItem>
      </Menu>
    </section>
  );
}
