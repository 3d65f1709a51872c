import { Bell, Eye } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';
import { ActivityList } from './activity-list.tsx';
import { NotificationRow } from './notification-row.tsx';

async function markRead(through: string) {
  await api.post('/user/notifications/read', { through });
  await refreshCalls('/user/counts', '/user/notifications');
}

export default function NotificationsPage() {
  const { t } = useTranslation(['portal-activity', 'portal-interests']);
  const { state, married } = useMember();
  const { data, error, mutate } = usePost(
    '/user/notifications',
    {},
    { revalidateOnFocus: false, dedupingInterval: 0 },
  );
  const newest = data?.notifications[0]?.id;
  useEffect(() => {
    // If this fails they stay unread, which the badge goes on saying.
    if (newest) markRead(newest).catch(() => {});
  }, [newest]);

  function content() {
    if (!data) return <LoadingOrError error={error} onRetry={mutate} />;
    if (data.notifications.length === 0) {
      return (
        <EmptyState icon={<Bell />} title={t('notifications.empty')}>
          {t('notifications.what')}
        </EmptyState>
      );
    }
    return (
      <ActivityList
        first={data}
        path="/user/notifications"
        rowsOf={({ notifications }) =>
          notifications.map((each) => <NotificationRow key={each.id} notification={each} />)
        }
      />
    );
  }

  const visitors = state === 'active' && !married && (
    <ButtonLink variant="secondary" size="small" icon={<Eye />} to="/visitors">
      {t('visitors.title')}
    </ButtonLink>
  );
  return (
    <Page title={t('notifications.title')} actions={visitors}>
      {content()}
    </Page>
  );
}
