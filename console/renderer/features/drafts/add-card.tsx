import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FolderPicker } from '#console/renderer/common/folder-picker.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import { BIODATA_LIMITS } from '#shared/domain/biodata-files.ts';
import { DRAFT_LIMITS } from '#shared/domain/drafts.ts';
import type { PickedFile } from '#shared/domain/picked-files.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useAskBeforeClosing } from '#shared/ui/use-ask-before-closing.ts';
import styles from './drafts.module.css';
import { refreshDrafts } from './queue.ts';
import { nothingSent, sendBiodatas, type Progress } from './send-biodatas.ts';

function Report({ progress, onAgain }: { progress: Progress; onAgain: () => void }) {
  const { t } = useTranslation('console-drafts');
  const { counts, messages, missing, refused } = progress;
  const figures = [
    ['added', counts.added],
    ['already', counts.already],
    ['messages', messages],
  ] as const;
  return (
    <>
      <Notice tone={counts.added > 0 ? 'success' : 'info'}>
        {figures
          .filter(([name, count]) => name === 'added' || count > 0)
          .map(([name, count]) => t(`sent.${name}`, { number: formatCount(count) }))
          .join(' · ')}
      </Notice>
      {counts.noRoom > 0 && (
        <Notice tone="warning">
          {t('sent.noRoom', { most: formatCount(DRAFT_LIMITS.queue) })}
        </Notice>
      )}
      {missing > 0 && (
        <Notice tone="warning">{t('sent.missing', { number: formatCount(missing) })}</Notice>
      )}
      {counts.discarded > 0 && (
        <Notice
          action={
            <Button variant="secondary" size="small" onClick={onAgain}>
              {t('sent.again')}
            </Button>
          }
        >
          {t('sent.discarded', { number: formatCount(counts.discarded) })}
        </Notice>
      )}
      {refused.length > 0 && (
        <Notice tone="warning" title={t('sent.refused')}>
          <ul className={styles.refused}>
            {refused.map(({ path, cause }, at) => (
              <li key={at}>
                <strong>{path}</strong>: {cause}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

export function AddCard({ onSending }: { onSending: (isSending: boolean) => void }) {
  const { t } = useTranslation(['console-drafts', 'import-problems']);
  const [files, setFiles] = useState<PickedFile[]>([]);
  const [progress, setProgress] = useState<Progress>();
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const running = useRef<AbortController>(null);
  const stop = () => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);
  useAskBeforeClosing(isSending);

  async function send(picked: PickedFile[], again = false) {
    const { signal } = (running.current = new AbortController());
    setFiles(picked);
    setFailure(undefined);
    setProgress(nothingSent(picked.length));
    setSending(true);
    onSending(true);
    await sendBiodatas(picked, { again, signal, onProgress: setProgress }).catch(
      (error: unknown) => {
        if (!signal.aborted) setFailure(failureMessage(error));
      },
    );
    await refreshDrafts();
    setSending(false);
    onSending(false);
  }

  function refuse(message: string) {
    setProgress(undefined);
    setFailure(message);
  }

  const isCutShort = progress && !isSending && progress.done < progress.total;
  return (
    <Card className={styles.card} aria-label={t('add.title')}>
      <h2>{t('add.title')}</h2>
      <p>
        {t('add.lead', {
          megabytes: BIODATA_LIMITS.megabytes,
          files: formatCount(DRAFT_LIMITS.files),
        })}
      </p>
      <div className={styles.row}>
        <FolderPicker
          orFiles
          mostFiles={DRAFT_LIMITS.files}
          disabled={isSending}
          onPick={(_, picked) => void send(picked)}
          onRefusal={refuse}
        />
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {progress && isSending && (
        <div className={styles.row}>
          <label className={styles.row}>
            <progress value={progress.done} max={progress.total} />
            {t('add.keepOpen')}
          </label>
          <Button variant="secondary" size="small" onClick={stop}>
            {t('add.stop')}
          </Button>
        </div>
      )}
      {progress && !isSending && (
        <Report {...{ progress }} onAgain={() => void send(files, true)} />
      )}
      {isCutShort && (
        <div>
          <Button variant="secondary" onClick={() => void send(files)}>
            {t('add.rest')}
          </Button>
        </div>
      )}
    </Card>
  );
}
