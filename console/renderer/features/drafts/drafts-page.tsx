import { Inbox } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Column } from '#console/renderer/common/data-table.tsx';
import { formatCount, formatDay } from '#console/renderer/common/format.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { PagedTable } from '#console/renderer/common/paged-table.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { Key } from '#console/renderer/entities/case/key.tsx';
import { draftCalls, type QueuedDraft } from '#shared/contracts/calls/drafts.ts';
import { QUEUED_STATES } from '#shared/domain/drafts.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { AddCard } from './add-card.tsx';
import { DiscardDialog } from './discard-dialog.tsx';
import styles from './drafts.module.css';
import { checkPath, LOOK_EVERY, originOf } from './queue.ts';

export function DraftsPage() {
  const { t } = useTranslation(['console-drafts', 'console-app']);
  const navigate = useNavigate();
  const address = useAddress(draftCalls['/admin/drafts'].input);
  const state = address.values.state ?? 'ready';
  const [isSending, setSending] = useState(false);
  const [discarding, setDiscarding] = useState<QueuedDraft[]>([]);
  const [isReading, setReading] = useState(false);
  const call = usePost('/admin/drafts', address.values, {
    keepPreviousData: true,
    refreshInterval: isSending || isReading ? LOOK_EVERY : 0,
    onSuccess: ({ counts }) => setReading(counts.waiting > 0),
  });
  const { drafts, counts } = call.data ?? {};
  // Leaving the page would stop the sending.
  const mayCheck = !isSending && Boolean(counts?.ready);
  useHotkeys({ c: mayCheck && (() => navigate(checkPath())) });

  const columns: Column<QueuedDraft>[] = [
    {
      header: t('list.biodata'),
      kind: 'name',
      cell: (draft) => (
        <div className={styles.origin}>
          {draft.fullName ?? draft.fileName}
          <small>{draft.fullName ? originOf(draft) : draft.sent}</small>
          <p>{draft.cause}</p>
        </div>
      ),
    },
    { header: t('list.erasedOn'), cell: ({ erasedAt }) => formatDay(erasedAt) },
    {
      header: t('list.actions'),
      kind: 'actions',
      cell: (draft) => (
        <>
          {draft.opens && !isSending && (
            <ButtonLink variant="secondary" size="small" to={checkPath(draft.id)}>
              {t('list.open')}
            </ButtonLink>
          )}{' '}
          <Button variant="ghost" size="small" onClick={() => setDiscarding([draft])}>
            {t('discard.open')}
          </Button>
        </>
      ),
    },
  ];

  return (
    <Page
      title={t('console-app:page.biodatas')}
      lead={t('lead')}
      actions={
        mayCheck && (
          <ButtonLink to={checkPath()} aria-keyshortcuts="C">
            {t('check')} <Key>C</Key>
          </ButtonLink>
        )
      }
    >
      <AddCard onSending={setSending} />
      <div className={styles.tools}>
        <ChoiceGroup
          hideLabel
          label={t('list.show')}
          options={QUEUED_STATES.map((value) => ({
            value,
            label: `${t(`state.${value}`)} · ${formatCount(counts?.[value] ?? 0)}`,
          }))}
          value={state}
          onChange={({ target }) =>
            address.change({ state: QUEUED_STATES.find((each) => each === target.value) })
          }
        />
        {drafts?.[1] && !call.isLoading && (
          <Button variant="ghost" size="small" onClick={() => setDiscarding(drafts)}>
            {t('discard.page')}
          </Button>
        )}
      </div>
      <PagedTable
        {...{ address, call, columns }}
        label={t(`state.${state}`)}
        rows={drafts}
        rowId={({ id }) => id}
        empty={<EmptyState icon={<Inbox />} title={t(`empty.${state}`)} />}
      />
      <DiscardDialog drafts={discarding} onClose={() => setDiscarding([])} />
    </Page>
  );
}
