import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Lookalike } from '#shared/contracts/records/flags.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import styles from './flags.module.css';

const GROUPS = [
  ['banned', 'danger'],
  ['returning', 'warning'],
  ['duplicate', 'warning'],
  ['family', 'info'],
] as const;

/** A shared family number alone raises no warning, even if a brother or sister is suspended. */
function groupOf({ member, banned, likenesses }: Lookalike) {
  if (likenesses.every((likeness) => likeness === 'sharedFamilyNumber')) return 'family';
  if (banned) return 'banned';
  return member.id === null ? 'returning' : 'duplicate';
}

export function Lookalikes({ lookalikes }: { lookalikes: Lookalike[] }) {
  const { t } = useTranslation('console-flags');
  return GROUPS.map(([group, tone]) => {
    const others = lookalikes.filter((lookalike) => groupOf(lookalike) === group);
    if (others.length === 0) return null;
    return (
      <Notice key={group} tone={tone} title={t(`lookalikes.${group}`)}>
        <ul className={styles.list}>
          {others.map(({ member, banned, likenesses, reports }) => (
            <li key={member.profileNumber}>
              <MemberLink member={member} />
              {member.fullName && ` (${member.profileNumber})`}:{' '}
              {likenesses.map((likeness) => t(`lookalikes.likeness.${likeness}`)).join(', ')}{' '}
              {banned && group === 'family' && <Badge>{t('lookalikes.suspended')}</Badge>}
              {reports > 0 && group !== 'family' && (
                <p>
                  <Link to={`/admin/reports?profileNumber=${member.profileNumber}`}>
                    {t('lookalikes.reports', { number: reports })}
                  </Link>
                </p>
              )}
            </li>
          ))}
        </ul>
      </Notice>
    );
  });
}
