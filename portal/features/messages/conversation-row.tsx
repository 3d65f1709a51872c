import { CircleAlert, Clock, PenLine } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { conversationPath } from '#portal/entities/interest/inbox-calls.ts';
import type { Output } from '#shared/contracts/table.ts';
import { Avatar } from '#shared/ui/avatar.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import styles from './conversation-list.module.css';
import { MemberAvatar } from '#portal/entities/profile/member-avatar.tsx';
import { timeOrDateOf } from './moments.ts';
import { useHistory } from './use-history.ts';
import type { Pending } from './use-outbox.ts';

type Listed = Output<'/user/conversations'>['conversations'][number];

interface RowProps {
  userId: string;
  openId: string | null;
  pending: Pending | undefined;
}

const ICONS = { refused: CircleAlert, waiting: Clock, typed: PenLine };

function PendingPreview({ state, text }: Pending) {
  const { t } = useTranslation('portal-messages');
  const Icon = ICONS[state];
  return (
    <p data-pending={state}>
      <Icon /> <em>{t(`list.${state}`)}</em> · {text}
    </p>
  );
}

export function ConversationRow(props: RowProps & Partial<Listed> & { title?: string }) {
  const { t } = useTranslation('portal-messages');
  const { userId, openId, pending, profile, last, unread = 0, at, title } = props;

  function preview() {
    if (!last) return t('list.sayHello');
    // A message that asks for money is never shown without its warning.
    if (last.asksForMoney) return t('list.careful');
    return last.mine ? t('list.mine', { text: last.text }) : last.text;
  }

  return (
    <Link
      className={styles.row}
      to={conversationPath(userId)}
      state={{ fromList: openId === null }}
      aria-current={userId === openId}
      data-unread={unread > 0}
    >
      {profile ? <MemberAvatar profile={profile} size={48} /> : <Avatar size={48} />}
      <strong>
        {profile?.userDetails.personalDetails.fullName ?? (profile ? t('deleted.name') : title)}
      </strong>
      <time dateTime={at}>{at && timeOrDateOf(at)}</time>
      {pending ? <PendingPreview {...pending} /> : <p>{preview()}</p>}
      {unread > 0 && (
        <b>
          <span className="visually-hidden">{t('list.unread')}</span> {unread}
        </b>
      )}
    </Link>
  );
}

/** For something unsent in a conversation that is further down the list, or has ended. */
export function UnlistedRow(props: RowProps) {
  const { t } = useTranslation('portal-messages');
  const { data, error } = useHistory(props.userId);
  if (failedWith(error, 'NOT_FOUND')) return <ConversationRow {...props} title={t('gone.title')} />;
  return (
    <ConversationRow {...props} title={t('log')} profile={data?.profile} unread={data?.unread} />
  );
}
