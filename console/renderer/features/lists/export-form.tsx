import { Download } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import {
  DEFAULT_EXPORT_COLUMNS,
  EXPORT_COLUMNS,
  type ExportColumn,
} from '#shared/profile/export-columns.ts';
import { exportFileName } from '#shared/domain/export-file-name.ts';
import { Button } from '#shared/ui/button.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { DialogActions } from '#shared/ui/dialog.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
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

const FORMATS = ['xlsx', 'csv'] as const;

interface ExportFormProps {
  query: ListQuery;
  total: number;
  onClose: () => void;
}

export function ExportForm({ query, total, onClose }: ExportFormProps) {
  const { t } = useTranslation(['console-export', 'ui']);
  const { role } = useStaff();
  const ownKeys = useAdditions()
    .fields.filter(isInUse)
    .map(({ key }) => key);
  const [format, setFormat] = useState<(typeof FORMATS)[number]>('xlsx');
  const [columns, setColumns] = useState<ExportColumn[]>([...DEFAULT_EXPORT_COLUMNS]);
  const [progress, setProgress] = useState<ExportProgress>();
  const [failure, setFailure] = useState<unknown>();

  // Closing the dialog is how an export is cancelled.
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start(event: FormEvent) {
    event.preventDefault();
    if (progress || columns.length === 0) return;
    const { signal } = (running.current = new AbortController());
    setFailure(undefined);
    setProgress({ written: 0, total, finished: false, bytes: null });
    try {
      // A poll may answer after the download has ended.
      const advance = (next: ExportProgress) => setProgress((shown) => shown && next);
      const file = await downloadExport(
        '/admin/users/export',
        { ...query, format, columns },
        signal,
        advance,
      );
      const name = exportFileName(query.status, Date.now(), format);
      if (!(await saveFile(name, file))) return;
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
        onChange={({ target }) => setFormat(target.value === 'csv' ? 'csv' : 'xlsx')}
      />
      <ColumnChoice
        label={t('columns')}
        error={columns.length === 0 ? t('noColumns') : undefined}
        columns={[...EXPORT_COLUMNS, ...ownKeys]}
        chosen={columns}
        disabled={progress !== undefined}
        onChange={setColumns}
      />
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
