import { Megaphone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { formatInstant } from '#shared/domain/format.ts';
import { api } from '#shared/ui/api.ts';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { refreshCalls, useGet } from '#shared/ui/use-call.ts';
import styles from './rights.module.css';

export default function NoticesPage() {
  const { t } = useTranslation('portal-notices');
  const language = currentLanguage();
  const { data, error, mutate } = useGet('/user/notices', { language });

  const markRead = (noticeId: string) => async () => {
    await api.post('/user/notices/read', { noticeId });
    await refreshCalls('/user/notices', '/user/attention', '/user/counts');
  };

  return (
    <Page title={t('title')} lead={t('lead')}>
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
      {data?.notices.length === 0 && <EmptyState icon={<Megaphone />} title={t('empty')} />}
      {data?.notices.map(({ id, subject, body, at, read }) => (
        <Card key={id}>
          <SectionHeading title={subject}>{formatInstant(at, language)}</SectionHeading>
          <p className={styles.words}>{body}</p>
          {!read && (
            <ButtonRow>
              <ActionButton action={markRead(id)}>{t('read')}</ActionButton>
            </ButtonRow>
          )}
        </Card>
      ))}
    </Page>
  );
}
