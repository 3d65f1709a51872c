import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { NextPage } from '#portal/entities/interest/next-page.tsx';
import type { Profile } from '#shared/contracts/records/profile.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Skeleton } from '#shared/ui/loading.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './activity.module.css';

type ActivityPath = '/user/notifications' | '/user/visitors';

interface ActivityListProps<P extends ActivityPath> {
  path: P;
  first: Output<P>;
  rowsOf: (page: Output<P>) => ReactNode[];
}

export function ActivityList<P extends ActivityPath>(props: ActivityListProps<P>) {
  return (
    <div className={styles.list}>
      <Pages {...props} />
    </div>
  );
}

function Pages<P extends ActivityPath>({ path, first, rowsOf }: ActivityListProps<P>) {
  const { t } = useTranslation('portal-activity');
  return (
    <>
      <ul>{rowsOf(first)}</ul>
      <NextPage list={path} cursor={(first as Output<ActivityPath>).nextCursor} label={t('older')}>
        {(cursor) => <OlderPages {...{ path, cursor, rowsOf }} />}
      </NextPage>
    </>
  );
}

function OlderPages<P extends ActivityPath>({
  cursor,
  ...list
}: Omit<ActivityListProps<P>, 'first'> & { cursor: string }) {
  const { data, error, mutate } = usePost(list.path, { cursor }, { keepPreviousData: true });
  if (data) return <Pages {...list} first={data} />;
  return error ? <ErrorState error={error} onRetry={mutate} /> : <Skeleton height="4.5rem" />;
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
