import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BIODATA_LIMITS } from '#shared/domain/biodata-files.ts';
import { Button } from '../button.tsx';
import { Notice } from '../notice.tsx';
import { fieldErrorOrFailure } from '../use-submit.ts';
import styles from './reading.module.css';
import type { Reader } from './use-reader.ts';

const LONG_AFTER_MS = 20_000;

interface WaitingProps {
  isFile: boolean;
  sent?: number;
  onCancel: () => void;
}

function Waiting({ isFile, sent = 1, onCancel }: WaitingProps) {
  const { t } = useTranslation(['reading', 'ui']);
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const doing = sent < 1 ? t('waiting.sending') : t('waiting.reading');
  const cancel = (
    <Button variant="secondary" size="small" onClick={onCancel}>
      {t('ui:cancel')}
    </Button>
  );
  return (
    <Notice title={doing} action={cancel}>
      {isLong ? t('waiting.long') : isFile && t('waiting.usual')}
      <progress
        className={styles.progress}
        aria-label={doing}
        value={sent < 1 ? sent : undefined}
      />
    </Notice>
  );
}

/** How the reading is going, or why it did not. */
export function ReaderStatus({ reader: { state, cancel } }: { reader: Reader }) {
  const { t } = useTranslation(['reading', 'ui']);
  if (state.step === 'idle') return null;
  if (state.step === 'reading') return <Waiting {...state} onCancel={cancel} />;
  if (state.step !== 'failed')
    return <Notice tone="danger">{t(`refused.${state.step}`, BIODATA_LIMITS)}</Notice>;
  const retry = state.retry && (
    <Button variant="secondary" size="small" onClick={state.retry}>
      {t('ui:retry')}
    </Button>
  );
  return (
    <Notice tone="danger" action={retry}>
      {fieldErrorOrFailure(state.error)}
    </Notice>
  );
}
