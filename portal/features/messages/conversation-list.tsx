import { MessagesSquare } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { NextPage } from '#portal/entities/interest/next-page.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { ConversationRow, UnlistedRow } from './conversation-row.tsx';
import { usePendingMessages } from './use-outbox.ts';

/** Every conversation with something unsent is on the first page, however old it is. */
export function ConversationList({ openId, cursor }: { openId: string | null; cursor?: string }) {
  const { t } = useTranslation('portal-messages');
  const { data, error, mutate } = usePost('/user/conversations', cursor ? { cursor } : {}, {
    keepPreviousData: Boolean(cursor),
  });
  const pending = usePendingMessages();
  // The open one shows its draft already, and its row must not move at the first letter.
  if (openId && pending.get(openId)?.state === 'typed') pending.delete(openId);

  if (!data) return <LoadingOrError error={error} onRetry={mutate} skeleton="4.5rem" />;

  const listed = data.conversations.filter(({ profile }) => !(cursor && pending.has(profile.id)));
  const unlisted = cursor
    ? []
    : [...pending.keys()].filter((id) => !listed.some(({ profile }) => profile.id === id));
  const rowOf = (userId: string) => ({ userId, openId, pending: pending.get(userId) });

  if (!cursor && listed.length + unlisted.length === 0) {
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
      {unlisted.map((userId) => (
        <UnlistedRow key={userId} {...rowOf(userId)} />
      ))}
      {listed.map((each) => (
        <ConversationRow key={each.profile.id} {...rowOf(each.profile.id)} {...each} />
      ))}
      <NextPage list="conversations" cursor={data.nextCursor}>
        {(next) => <ConversationList openId={openId} cursor={next} />}
      </NextPage>
    </>
  );
}
