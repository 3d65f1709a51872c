import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { formatCount, formatWhen } from '#console/renderer/common/format.ts';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import { ImportActions } from './import-actions.tsx';
import styles from './import.module.css';
import { PagedRows } from './paged-rows.tsx';
import { UndoDialog } from './undo-dialog.tsx';

const COUNTS = ['added', 'updated', 'undone'] as const;

export function ImportHistory() {
  const { t } = useTranslation('console-import');
  const { data, error, mutate } = usePost('/admin/imports', {});
  const [undoing, setUndoing] = useState<Output<'/admin/imports'>['imports'][number]>();
  if (!data) return error && <ErrorState error={error} onRetry={mutate} />;
  if (data.imports.length === 0) return null;

  return (
    <Card className={styles.card} aria-label={t('history.title')}>
      <h2>{t('history.title')}</h2>
      <PagedRows rows={data.imports} className={styles.history}>
        {(record) => (
          <>
            <div>
              <strong>{record.fileName ?? t('file')}</strong>
              <Aside>
                {formatWhen(record.at)} · {record.by ?? t('history.byCommand')}
              </Aside>
              {COUNTS.filter((name) => record[name] > 0)
                .map((name) => `${t(`figures.${name}`)}: ${formatCount(record[name])}`)
                .join(' · ')}
            </div>
            {record.members > 0 && (
              <div key={record.id} className={styles.buttons}>
                <ImportActions size="small" importId={record.id} count={record.members} />
                <Button variant="ghost" size="small" onClick={() => setUndoing(record)}>
                  {t('undo.open')}
                </Button>
              </div>
            )}
          </>
        )}
      </PagedRows>
      {undoing && <UndoDialog record={undoing} onClose={() => setUndoing(undefined)} />}
    </Card>
  );
}
