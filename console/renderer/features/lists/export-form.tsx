import { Download } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import { EXPORT_COLUMNS, type ExportColumn } from '#shared/profile/export-columns.ts';
import { exportFileName } from '#shared/domain/export-file-name.ts';
import { Button } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { DialogActions } from '#shared/ui/dialog.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { inOrder } from '#shared/profile/fields.ts';
import { isInUse } from '#shared/profile/own-fields.ts';
import { useAdditions } from '#shared/ui/profile/use-additions.ts';
import { saveFile } from '#console/renderer/common/desktop.ts';
import {
  BrokenDownload,
  downloadExport,
  type ExportProgress,
} from '#console/renderer/common/download-export.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { ColumnChoice } from './column-choice.tsx';
import styles from './lists.module.css';
import { FORMATS, useExportChoice } from './use-export-choice.ts';

interface ExportFormProps {
  query: ListQuery;
  /** The list's columns, besides the name. */
  shown: ExportColumn[];
  total: number;
  onClose: () => void;
}

export function ExportForm({ query, shown, total, onClose }: ExportFormProps) {
  const { t } = useTranslation(['console-export', 'ui']);
  const { role } = useStaff();
  const ownKeys = useAdditions()
    .fields.filter(isInUse)
    .map(({ key }) => key);
  const offered = [...EXPORT_COLUMNS, ...ownKeys];
  const onScreen: ExportColumn[] = ['fullName', ...shown];
  const { format, columns: chosen, change, remember } = useExportChoice(onScreen);
  // A field may have been removed since the choice was made.
  const columns = chosen.filter((id) => offered.includes(id));
  const [full, setFull] = useState(false);
  const lacksColumns = !full && columns.length === 0;
  const [progress, setProgress] = useState<ExportProgress>();
  const [failure, setFailure] = useState<unknown>();

  // Closing the dialog is how an export is cancelled.
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start(event: FormEvent) {
    event.preventDefault();
    if (progress || lacksColumns) return;
    const { signal } = (running.current = new AbortController());
    setFailure(undefined);
    setProgress({ written: 0, total, finished: false, bytes: null });
    try {
      // A poll may answer after the download has ended.
      const advance = (next: ExportProgress) => setProgress((last) => last && next);
      const file = await downloadExport(
        '/admin/users/export',
        { ...query, format, ...(full ? { full } : { columns }) },
        signal,
        advance,
      );
      const name = exportFileName(query.status, Date.now(), format);
      if (!(await saveFile(name, file))) return;
      remember();
      toast.success(t('saved'));
      onClose();
    } catch (error) {
      if (!signal.aborted) setFailure(error);
    } finally {
      setProgress(undefined);
    }
  }

  if (role !== 'owner' && (query.status ?? 'ACTIVE') === 'ACTIVE') {
    return <Notice>{t('needsOwner')}</Notice>;
  }

  return (
    <form className={styles.form} onSubmit={start}>
      <p>{t('summary', { count: total, total: formatCount(total) })}</p>
      <ChoiceGroup
        label={t('format')}
        options={FORMATS.map((value) => ({ value, label: t(`formats.${value}`) }))}
        value={format}
        disabled={progress !== undefined}
        onChange={({ target }) => change({ format: target.value === 'csv' ? 'csv' : 'xlsx' })}
      />
      {role === 'owner' && (
        <Checkbox
          label={t('full')}
          checked={full}
          disabled={progress !== undefined}
          onChange={({ target }) => setFull(target.checked)}
        />
      )}
      {!full && (
        <>
          <ColumnChoice
            label={t('columns')}
            error={lacksColumns ? t('noColumns') : undefined}
            columns={offered}
            chosen={columns}
            disabled={progress !== undefined}
            onChange={(ids) => change({ columns: inOrder(ids, columns) })}
          />
          {columns.join() !== onScreen.join() && (
            <Button variant="ghost" size="small" onClick={() => change({ columns: onScreen })}>
              {t('onScreen')}
            </Button>
          )}
        </>
      )}
      {progress && <Progress {...progress} />}
      {failure !== undefined && (
        <Notice tone="danger">
          {failure instanceof BrokenDownload ? t('broken') : failureMessage(failure)}
        </Notice>
      )}
      <DialogActions>
        <Button variant="secondary" onClick={onClose}>
          {t('ui:cancel')}
        </Button>
        <Button type="submit" icon={<Download />} busy={progress !== undefined} data-autofocus>
          {t('download')}
        </Button>
      </DialogActions>
    </form>
  );
}

function Progress({ written, total }: ExportProgress) {
  const { t } = useTranslation('console-export');
  return (
    <label className={styles.progress}>
      {t('progress', { written: formatCount(written), total: formatCount(total) })}
      <progress value={written} max={total} />
    </label>
  );
}
