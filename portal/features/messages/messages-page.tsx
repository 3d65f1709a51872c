import { MessagesSquare } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { OwnStandingNotice } from '#portal/common/interests/own-standing-notice.tsx';
import { useLiveInbox } from '#portal/common/interests/use-live-inbox.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { useOnline } from '#shared/ui/use-online.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { ConversationList } from './conversation-list.tsx';
import { Conversation } from './conversation.tsx';
import styles from './messages-page.module.css';
import { useOutbox } from './use-outbox.ts';

/** The list and one conversation, side by side. A phone shows one or the other. */
export function MessagesPage() {
  const { t } = useTranslation(['portal-messages', 'portal-interests', 'portal-profile']);
  const userId = useSearchParams()[0].get('with');
  const outbox = useOutbox();
  const hasAny = usePost('/user/conversations', {}).data?.conversations.length !== 0;
  const online = useOnline();
  useLiveInbox();
  usePageTitle(t('title'));

  return (
    <div
      className={styles.page}
      data-online={online}
      data-open={Boolean(userId)}
      data-alone={!userId && !hasAny}
    >
      <h1>{t('title')}</h1>
      <div className={styles.list}>
        <OwnStandingNotice />
        <ConversationList openId={userId} />
      </div>
      <div className={styles.pane}>
        {userId ? (
          <Conversation key={userId} userId={userId} outbox={outbox} />
        ) : (
          <EmptyState icon={<MessagesSquare />} title={t('choose')}>
            {t('privacy')}
          </EmptyState>
        )}
      </div>
    </div>
  );
}
