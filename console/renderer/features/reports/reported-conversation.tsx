import { MessagesSquare, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { formatWhen } from '#console/renderer/common/format.ts';
import styles from './reported-conversation.module.css';

/** Reading is recorded, so only a press may ask for it, and every press does. */
const ONLY_ON_OPENING = {
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
  dedupingInterval: 0,
};

function Messages({ reportId, before }: { reportId: string; before?: number }) {
  const { t } = useTranslation('console-conversation');
  const [withEarlier, setWithEarlier] = useState(false);
  const { data, error, mutate } = usePost(
    '/admin/reports/conversation',
    { reportId, before },
    ONLY_ON_OPENING,
  );

  if (error || !data) return <LoadingOrError skeleton="8rem" error={error} onRetry={mutate} />;
  const firstSeq = data.messages[0]?.seq ?? 1;
  return (
    <>
      {withEarlier && <Messages reportId={reportId} before={firstSeq} />}
      {!withEarlier && firstSeq > 1 && (
        <Button variant="ghost" onClick={() => setWithEarlier(true)}>
          {t('earlier')}
        </Button>
      )}
      {data.messages.map(({ seq, byReporter, text, asksForMoney, at }) => (
        <div key={seq} className={styles.message} data-by-reporter={byReporter}>
          <small>
            <strong>{byReporter ? t('reporter') : t('reported')}</strong> · {formatWhen(at)}
          </small>
          <p>{text}</p>
          {asksForMoney && (
            <Badge tone="warning" icon={<TriangleAlert />}>
              {t('asksForMoney')}
            </Badge>
          )}
        </div>
      ))}
    </>
  );
}

export function ReportedConversation({ reportId }: { reportId: string }) {
  const { t } = useTranslation('console-conversation');
  const [openId, setOpenId] = useState<string>();
  return (
    <div className={styles.offer}>
      <Button variant="secondary" icon={<MessagesSquare />} onClick={() => setOpenId(reportId)}>
        {t('open')}
      </Button>
      <small>{t('recorded')}</small>
      <Dialog
        wide
        open={openId === reportId}
        title={t('title')}
        onClose={() => setOpenId(undefined)}
      >
        <p>{t('lead')}</p>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must scroll it */}
        <section className={styles.messages} aria-label={t('title')} tabIndex={0}>
          <Messages reportId={reportId} />
        </section>
      </Dialog>
    </div>
  );
}
