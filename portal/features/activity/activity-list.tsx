import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { NextPage } from '#portal/entities/interest/next-page.tsx';
import { MemberAvatar } from '#portal/entities/profile/member-avatar.tsx';
import type { Profile } from '#shared/contracts/records/profile.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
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
  return <LoadingOrError error={error} onRetry={mutate} skeleton="4.5rem" />;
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
  return (
    <li>
      <Link className={styles.row} to={to} data-unread={unread}>
        {profile ? (
          <MemberAvatar profile={profile} size={48} />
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
