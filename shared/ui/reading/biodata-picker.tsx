import { Camera, ClipboardPaste, FlaskConical, FolderOpen } from 'lucide-react';
import { useEffect, useRef, useState, type ChangeEvent, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { BIODATA_ACCEPT } from '#shared/domain/biodata-files.ts';
import { Button } from '../button.tsx';
import { TextArea } from '../text-field.tsx';
import { currentLanguage } from '../texts.ts';
import { useDraft } from '../use-draft.ts';
import { ReaderStatus } from './reader-status.tsx';
import styles from './reading.module.css';
import { SPECIMENS } from './specimens.ts';
import { useReader, type SendBiodata } from './use-reader.ts';

interface BiodataPickerProps {
  /** Names the draft that keeps a pasted text until it has been read. */
  draft: string;
  sendFile: SendBiodata;
  onRead: (reading: BiodataReading) => void;
  /** Only the demo offers a specimen. */
  demo: boolean;
}

/** Takes a biodata as pasted text, a file or a photo, and has it read. */
export function BiodataPicker({ draft, sendFile, onRead, demo }: BiodataPickerProps) {
  const { t } = useTranslation('reading');
  const [text, setText, dropText] = useDraft(draft, '');
  const [isPasting, setPasting] = useState(text !== '');
  const reader = useReader(sendFile, (reading) => {
    dropText();
    onRead(reading);
  });
  const { step } = reader.state;
  const busy = step === 'reading';
  const box = useRef<HTMLTextAreaElement>(null);
  const files = useRef<HTMLInputElement>(null);
  const camera = useRef<HTMLInputElement>(null);

  // On a phone it would appear below the edge of the screen.
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (step !== 'idle') status.current?.scrollIntoView({ block: 'nearest' });
  }, [step]);

  function openBox() {
    flushSync(() => setPasting(true));
    box.current?.focus();
  }

  function readText(event: SyntheticEvent) {
    event.preventDefault();
    if (text.trim()) void reader.read(text);
    else box.current?.focus();
  }

  function readChosen({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Otherwise choosing the same file again would be no change.
    target.value = '';
    if (file) void reader.read(file);
  }

  const fileInput = { type: 'file', hidden: true, onChange: readChosen };
  return (
    <div className={styles.picker}>
      {isPasting && (
        <form onSubmit={readText}>
          <TextArea
            ref={box}
            label={t('paste.label')}
            rows={6}
            spellCheck={false}
            readOnly={busy}
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={(event) => {
              if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) readText(event);
            }}
          />
          <Button type="submit" busy={busy}>
            {t('paste.read')}
          </Button>
        </form>
      )}
      <div ref={status} className={styles.status}>
        <ReaderStatus reader={reader} />
      </div>
      <input ref={files} accept={BIODATA_ACCEPT} {...fileInput} />
      <input ref={camera} accept="image/*" capture="environment" {...fileInput} />
      <div className={styles.ways}>
        {!isPasting && (
          <Button variant="secondary" icon={<ClipboardPaste />} onClick={openBox}>
            {t('paste.open')}
          </Button>
        )}
        <Button variant="secondary" icon={<FolderOpen />} onClick={() => files.current?.click()}>
          {t('chooseFile')}
        </Button>
        <Button
          variant="secondary"
          className={styles.camera}
          icon={<Camera />}
          onClick={() => camera.current?.click()}
        >
          {t('photograph')}
        </Button>
        {demo && text === '' && (
          <Button
            variant="ghost"
            icon={<FlaskConical />}
            onClick={() => {
              setText(SPECIMENS[currentLanguage()]);
              openBox();
            }}
          >
            {t('specimen')}
          </Button>
        )}
      </div>
    </div>
  );
}
