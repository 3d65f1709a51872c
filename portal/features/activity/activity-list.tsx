import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ActionButton } from '#portal/common/action-button.tsx';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './activity.module.css';

interface ActivityListProps<Page> {
  first: Page;
  fetchPage: (cursor: string) => Promise<Page>;
  rowsOf: (page: Page) => ReactNode[];
}

export function ActivityList<Page extends { nextCursor: string | null }>({
  first,
  fetchPage,
  rowsOf,
}: ActivityListProps<Page>) {
  const { t } = useTranslation('portal-activity');
  const [fetched, setFetched] = useState<{ after: string | null; pages: Page[] }>();
  // Later pages continue the first only while it still ends where it did.
  const later = fetched?.after === first.nextCursor ? fetched.pages : [];
  const { nextCursor } = later.at(-1) ?? first;

  async function showOlder(cursor: string) {
    setFetched({ after: first.nextCursor, pages: [...later, await fetchPage(cursor)] });
  }

  return (
    <>
      <ul className={styles.list}>{[first, ...later].flatMap(rowsOf)}</ul>
      {nextCursor && (
        <ActionButton variant="secondary" action={() => showOlder(nextCursor)}>
          {t('older')}
        </ActionButton>
      )}
    </>
  );
}

interface ActivityRowProps {
  to: string;
  /** Their photo leads the row, or else `icon` does. */
  profile: Profile | null;
  icon?: ReactNode;
  at: string;
  unread?: boolean;
  children: ReactNode;
}

export function ActivityRow({ to, profile, icon, at, unread, children }: ActivityRowProps) {
  const { t } = useTranslation('portal-activity');
  const photo = profile?.photoDetails?.profilePhoto;
  return (
    <li>
      <Link className={styles.row} to={to} data-unread={unread}>
        {profile ? (
          <Avatar
            size={48}
            name={profile.userDetails.personalDetails.fullName}
            src={photo && photoAtSize(photo, 'thumb')}
          />
        ) : (
          <span className={styles.icon}>{icon}</span>
        )}
        <div>
          {children}
          <small>
            {unread && <b>{t('unread')} · </b>}
            <time dateTime={at}>{formatInstant(at, currentLanguage())}</time>
          </small>
        </div>
      </Link>
    </li>
  );
}
