import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useSubmit } from '#shared/ui/use-submit.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import styles from './import.module.css';
import { PagedRows } from './paged-rows.tsx';

type Undone = Output<'/admin/import/undo'>;

interface UndoDialogProps {
  record: Output<'/admin/imports'>['imports'][number];
  onClose: () => void;
}

export function UndoDialog({ record, onClose }: UndoDialogProps) {
  const { t } = useTranslation(['console-import', 'import-problems', 'ui']);
  const [done, setDone] = useState<Undone>({ removed: 0, restored: 0, left: [], next: 0 });
  // After a failure, it goes on from the call that failed.
  const { busy, failure, onSubmit } = useSubmit(async () => {
    try {
      for (let soFar = done; soFar.next !== null; setDone(soFar)) {
        const more = await api.post('/admin/import/undo', {
          importId: record.id,
          after: soFar.next,
        });
        soFar = {
          removed: soFar.removed + more.removed,
          restored: soFar.restored + more.restored,
          left: [...soFar.left, ...more.left],
          next: more.next,
        };
      }
    } finally {
      void refreshCalls('/admin/imports', '/admin/invitations');
    }
  });
  const { removed, restored, left, next } = done;

  if (next === null) {
    // Counted from the total, since the answer to a call may have been lost.
    const number = record.members - left.length;
    return (
      <Dialog open title={t('undo.title')} onClose={onClose}>
        <Notice tone={number > 0 ? 'success' : 'info'}>
          {t('undo.done', { number: formatCount(number) })}
        </Notice>
        {left.length > 0 && (
          <>
            <p>{t('undo.left', { number: formatCount(left.length) })}</p>
            <PagedRows rows={left} className={styles.pairs}>
              {(member) => (
                <>
                  <MemberLink member={member} />
                  <span>{t(`import-problems:left.${member.reason}`)}</span>
                </>
              )}
            </PagedRows>
          </>
        )}
        <DialogActions>
          <Button onClick={onClose}>{t('ui:close')}</Button>
        </DialogActions>
      </Dialog>
    );
  }

  return (
    <Dialog open title={t('undo.title')} onClose={() => busy || onClose()}>
      <p>{t('undo.text')}</p>
      {busy && (
        <label className={styles.progress}>
          <progress value={removed + restored + left.length} max={record.members} />
          {t('undo.working')}
        </label>
      )}
      {failure && <Notice tone="danger">{failure}</Notice>}
      <DialogActions>
        <Button variant="secondary" data-autofocus disabled={busy} onClick={onClose}>
          {t('ui:cancel')}
        </Button>
        <Button variant="danger" busy={busy} onClick={onSubmit}>
          {t('undo.title')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
