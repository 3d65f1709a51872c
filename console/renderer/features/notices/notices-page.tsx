import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount, formatDay, formatWhen } from '#console/renderer/common/format.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { Output } from '#shared/contracts/table.ts';
import { NOTICE_KINDS, type NoticeKind } from '#shared/domain/notices.ts';
import { Card } from '#shared/ui/card.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { draftStore } from '#shared/ui/draft-store.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { noticeDraft, NoticeForm } from '#console/renderer/entities/notice/notice-form.tsx';
import styles from '#console/renderer/entities/notice/notices.module.css';
import { UnreachedAfter } from '#console/renderer/entities/notice/unreached.tsx';

type Sent = Output<'/admin/notices'>;

const whileSending = (sent?: Sent) => (sent?.notices.some(({ finished }) => !finished) ? 2000 : 0);

export function NoticesPage() {
  const { t } = useTranslation('console-notices');
  const sent = useGet('/admin/notices', {}, { refreshInterval: whileSending });
  const templates = useGet('/admin/notices/templates', {});
  const { id } = useStaff();
  // A notice that was left half written opens again.
  const [kind, setKind] = useState(() =>
    NOTICE_KINDS.find((each) => draftStore('localStorage', id, noticeDraft(each)).read()),
  );

  if (!sent.data || !templates.data) {
    const failed = [sent, templates].find(({ error }) => error);
    return <LoadingOrError heading="h1" error={failed?.error} onRetry={failed?.mutate} />;
  }
  const { notices, reminderDue, reminderDueAt } = sent.data;
  const date = reminderDueAt && formatDay(reminderDueAt);

  return (
    <Page title={t('title')} lead={t('lead')}>
      {date && (
        <Notice tone={reminderDue ? 'warning' : 'info'}>
          {reminderDue ? t('reminder.due') : t('reminder.next', { date })}
        </Notice>
      )}
      <Card>
        <ChoiceGroup
          label={t('write')}
          options={NOTICE_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
          value={kind ?? ''}
          onChange={({ target }) => setKind(target.value as NoticeKind)}
        />
        {kind === 'breach' && <Notice tone="warning">{t('tellAuthorities')}</Notice>}
        {kind && (
          <NoticeForm
            key={kind}
            kind={kind}
            template={kind === 'other' ? undefined : templates.data[kind]}
            onSent={async () => {
              toast.success(t('onItsWay'));
              setKind(undefined);
              await sent.mutate();
            }}
          />
        )}
      </Card>
      {notices.length > 0 && <SentNotices notices={notices} />}
    </Page>
  );
}

function SentNotices({ notices }: Pick<Sent, 'notices'>) {
  const { t } = useTranslation('console-notices');
  return (
    <Card className={styles.card}>
      <h2>{t('sent')}</h2>
      {notices.map((notice) => {
        const { id, subject, body, by, at, toSelection, total, queued, finished } = notice;
        const counts = { queued: formatCount(queued), total: formatCount(total) };
        const progress = finished ? t('queuedAll', counts) : t('queuedSome', counts);
        const facts = [formatWhen(at), by, toSelection && t('selection'), progress].filter(Boolean);
        return (
          <div key={id}>
            <details>
              <summary>
                <strong>{subject}</strong> <small>{facts.join(' · ')}</small>
              </summary>
              <p className={styles.letter}>{body}</p>
            </details>
            <UnreachedAfter {...notice} />
          </div>
        );
      })}
    </Card>
  );
}
