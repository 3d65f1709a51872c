import { MessagesSquare } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { conversationPath } from '#portal/common/interests/inbox-calls.ts';
import { NextPage } from '#portal/common/interests/next-page.tsx';
import type { Message } from '#shared/contracts/records/message.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Skeleton } from '#shared/ui/loading.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './conversation-list.module.css';
import { MemberAvatar } from './member-avatar.tsx';
import { timeOrDateOf } from './moments.ts';

export function ConversationList({ openId, cursor }: { openId: string | null; cursor?: string }) {
  const { t } = useTranslation('portal-messages');
  const { data, error, mutate } = usePost('/user/conversations', cursor ? { cursor } : {}, {
    keepPreviousData: Boolean(cursor),
  });

  function previewOf(last: Message | null) {
    if (!last) return t('list.sayHello');
    // The words are never shown without their warning.
    if (last.asksForMoney) return t('list.careful');
    return last.mine ? t('list.mine', { text: last.text }) : last.text;
  }

  if (!data)
    return error ? <ErrorState error={error} onRetry={mutate} /> : <Skeleton height="4.5rem" />;
  if (data.conversations.length === 0 && !cursor) {
    return (
      <EmptyState
        icon={<MessagesSquare />}
        title={t('empty.title')}
        action={<ButtonLink to="/interests">{t('empty.interests')}</ButtonLink>}
      >
        {t('empty.text')}
      </EmptyState>
    );
  }
  return (
    <>
      {data.conversations.map(({ profile, last, unread, at }) => (
        <Link
          key={profile.id}
          className={styles.row}
          to={conversationPath(profile.id)}
          aria-current={profile.id === openId}
          data-unread={unread > 0}
        >
          <MemberAvatar profile={profile} size={48} />
          <strong>{profile.userDetails.personalDetails.fullName}</strong>
          <time dateTime={at}>{timeOrDateOf(at)}</time>
          <p>{previewOf(last)}</p>
          {unread > 0 && (
            <b>
              <span className="visually-hidden">{t('list.unread')}</span> {unread}
            </b>
          )}
        </Link>
      ))}
      <NextPage cursor={data.nextCursor}>
        {(next) => <ConversationList openId={openId} cursor={next} />}
      </NextPage>
    </>
  );
}
