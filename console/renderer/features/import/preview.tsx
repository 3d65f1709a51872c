import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { formatCount } from '#console/renderer/common/format.ts';
import { sendFile } from '#console/renderer/common/send-file.ts';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { howToReadOf, withAnswer, type Answer, type Answers } from './answers.ts';
import { ConfirmImport } from './confirm-import.tsx';
import { CorrectionTools } from './correction-tools.tsx';
import { Figures } from './figures.tsx';
import { HowItIsRead } from './how-it-is-read.tsx';
import styles from './import.module.css';
import { NextSteps } from './next-steps.tsx';
import { Questions } from './questions.tsx';
import { RowProblems } from './row-problems.tsx';
import { sheetFailure } from './sheet-failure.ts';
import { UpdateChoice } from './update-choice.tsx';

const ONLY_WHEN_ASKED = {
  keepPreviousData: true,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
};

interface PreviewProps {
  file: File;
  /** Those given for the file of which this is the corrected copy. */
  earlierAnswers: Answers;
  onBringBack: (answers: Answers) => void;
}

/** A dry run of the file, made again after each answer, and then the import itself. */
export function Preview({ file, earlierAnswers, onBringBack }: PreviewProps) {
  const { t } = useTranslation(['console-import', 'ui']);
  const [answers, setAnswers] = useState(earlierAnswers);
  const [sent, setSent] = useState(answers);
  const [confirming, setConfirming] = useState(false);
  const [result, setResult] = useState<ImportReport>();

  const { data, error, isValidating, mutate } = useSWR<ImportReport, Error>(
    [file, howToReadOf(sent), currentLanguage()],
    () => sendFile('/admin/import/check', file, howToReadOf(sent)),
    ONLY_WHEN_ASKED,
  );
  // Answers given during a dry run wait for it, and then go together.
  if (!isValidating && sent !== answers) setSent(answers);

  const howToRead = howToReadOf(answers);
  const onAnswer: Answer = (...answer) => setAnswers((last) => withAnswer(last, ...answer));
  const tools = (
    <CorrectionTools {...{ file, howToRead }} onBringBack={() => onBringBack(answers)} />
  );

  if (result) {
    return (
      <>
        <NextSteps result={result} />
        <Figures report={result} />
        <RowProblems report={result} tools={tools} />
      </>
    );
  }

  const retry = !failedWith(error, 'VALIDATION_FAILED') && (
    <Button variant="secondary" size="small" onClick={() => void mutate()}>
      {t('ui:retry')}
    </Button>
  );
  const failure = error && (
    <Notice tone="danger" action={retry}>
      {sheetFailure(error)}
    </Notice>
  );
  if (!data) return failure ?? <Spinner page />;

  const { tables } = data;
  const people = data.added + data.updated;

  return (
    <>
      {failure}
      <div className={styles.report} aria-busy={isValidating}>
        <Figures report={data} />
        <Questions report={data} {...{ answers, onAnswer }} />
        <UpdateChoice
          report={data}
          mode={answers.update}
          onChange={(update) => setAnswers((last) => ({ ...last, update }))}
        />
        <RowProblems report={data} tools={tools} />
        <HowItIsRead
          {...{ tables, answers, onAnswer }}
          stale={isValidating}
          onChoose={(choice) => setAnswers((last) => ({ ...last, ...choice }))}
        />
      </div>
      <Card className={styles.go} aria-label={t('confirm.title')}>
        <p>{people > 0 ? t('nothingYet') : t('nobody')}</p>
        <Button
          disabled={people === 0 || Boolean(error)}
          busy={isValidating}
          onClick={() => setConfirming(true)}
        >
          {t('import', { number: formatCount(people) })}
        </Button>
      </Card>
      {confirming && (
        <ConfirmImport
          {...{ file, howToRead }}
          report={data}
          onDone={setResult}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
