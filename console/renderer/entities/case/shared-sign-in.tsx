import { useTranslation } from 'react-i18next';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import styles from './flags.module.css';

export function SharedSignIn({ others }: { others: ReviewCase['sharesSignInWith'] }) {
  const { t } = useTranslation('console-case');
  if (others.length === 0) return null;
  return (
    <Notice title={t('sharedSignIn.title')}>
      <ul className={styles.list}>
        {others.map((other) => (
          <li key={other.profileNumber}>
            <MemberLink member={other} />
            {other.fullName && ` (${other.profileNumber})`}
          </li>
        ))}
      </ul>
      {t('sharedSignIn.text')}
    </Notice>
  );
}
