import { useTranslation } from 'react-i18next';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import { ImportActions } from './import-actions.tsx';
import styles from './import.module.css';
import { PHOTO_CARD } from './photo-card.tsx';

function goToPhotos() {
  const card = document.getElementById(PHOTO_CARD);
  card?.scrollIntoView({ block: 'center' });
  card?.querySelector('button')?.focus();
}

export function NextSteps({ result: { importId, added, updated } }: { result: ImportReport }) {
  const { t } = useTranslation('console-import');
  const record = usePost('/admin/imports', {}).data?.imports.find(({ id }) => id === importId);
  if (!importId) return <Notice>{t('nobody')}</Notice>;
  if (record?.undone) return <Notice>{t('undo.wasUndone')}</Notice>;
  return (
    <>
      <Notice tone="success">
        {added > 0 && <p>{t('done', { number: formatCount(added) })}</p>}
        {updated > 0 && <p>{t('doneUpdating', { number: formatCount(updated) })}</p>}
      </Notice>
      <div className={styles.buttons}>
        <Button onClick={goToPhotos}>{t('next.photos')}</Button>
        <ImportActions importId={importId} count={added + updated} />
      </div>
    </>
  );
}
