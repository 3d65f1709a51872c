import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Output } from '#shared/contracts/table.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { addressOf } from '#console/renderer/common/address.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import styles from './notices.module.css';

export function UnreachedBefore({ unreached, firstUnreached }: Output<'/admin/notices/preview'>) {
  const { t } = useTranslation('console-notices');
  if (unreached === 0) return null;
  const more = unreached - firstUnreached.length;
  return (
    <Notice tone="warning" title={t('unreached.before', { total: formatCount(unreached) })}>
      <ul className={styles.names}>
        {firstUnreached.map(({ fullName, profileNumber, phone }) => (
          <li key={profileNumber}>
            {fullName ?? profileNumber} {phone && `· ${formatMobile(phone)}`}
          </li>
        ))}
        {more > 0 && <li>{t('unreached.more', { total: formatCount(more) })}</li>}
      </ul>
      {t('unreached.later')}
    </Notice>
  );
}

interface UnreachedAfterProps {
  /** The notice's. */
  id: string;
  unreached: number;
  onLeave?: () => void;
}

export function UnreachedAfter({ id, unreached, onLeave }: UnreachedAfterProps) {
  const { t } = useTranslation('console-notices');
  if (unreached === 0) return null;
  return (
    <p>
      {t('unreached.after', { total: formatCount(unreached) })}{' '}
      <Link to={addressOf('/admin/members', { notice: id, hasSignIn: false })} onClick={onLeave}>
        {t('unreached.ring')}
      </Link>
    </p>
  );
}
