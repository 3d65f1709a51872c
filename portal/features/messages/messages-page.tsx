import { MessagesSquare } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { HiddenProfileNotice } from '#portal/entities/interest/hidden-profile-notice.tsx';
import { ConnectionNotice } from '#portal/entities/inbox/connection-notice.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { useRestoredScroll } from '#shared/ui/history-state.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { useOnline } from '#shared/ui/use-online.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { ConversationList } from './conversation-list.tsx';
import { Conversation } from './conversation.tsx';
import styles from './messages-page.module.css';
import { usePendingMessages } from './use-outbox.ts';

/** The list and one conversation, side by side. A phone shows one or the other. */
export default function MessagesPage() {
  const { t } = useTranslation(['portal-messages', 'portal-interests', 'portal-profile']);
  const userId = useSearchParams()[0].get('with');
  const hasPending = usePendingMessages().size > 0;
  const hasAny = usePost('/user/conversations', {}).data?.conversations.length !== 0;
  const online = useOnline();
  const list = useRef<HTMLDivElement>(null);
  useRestoredScroll('conversations', list);
  usePageTitle(t('title'));

  return (
    <div
      className={styles.page}
      data-online={online}
      data-open={Boolean(userId)}
      data-alone={!userId && !hasAny && !hasPending}
    >
      <h1>{t('title')}</h1>
      <div ref={list} className={styles.list}>
        {!userId && <ConnectionNotice />}
        <HiddenProfileNotice />
        <ConversationList openId={userId} />
        <ButtonLink variant="ghost" size="small" to="/past-contacts">
          {t('missing')}
        </ButtonLink>
      </div>
      <div className={styles.pane}>
        {userId ? (
          <Conversation key={userId} userId={userId} />
        ) : (
          <EmptyState icon={<MessagesSquare />} title={t('choose')}>
            {t('privacy')}
          </EmptyState>
        )}
      </div>
    </div>
  );
}
