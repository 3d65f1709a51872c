import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { formatCount } from '#console/renderer/common/format.ts';
import { sendFile } from '#console/renderer/common/send-file.ts';
import { CallError } from '#shared/contracts/client.ts';
import type { ImportReport, Meaning } from '#shared/contracts/records/import-report.ts';
import { DATE_ORDERS, type DateOrder } from '#shared/domain/import.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { ColumnList } from './column-list.tsx';
import { ConfirmImport } from './confirm-import.tsx';
import { Figures } from './figures.tsx';
import styles from './import.module.css';
import { RowProblems } from './row-problems.tsx';

const ONLY_WHEN_ASKED = {
  keepPreviousData: true,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
};

/** What is wrong with a file comes as a field's message. */
const sheetFailure = (error: unknown) =>
  (error instanceof CallError && Object.values(error.fields)[0]) || failureMessage(error);

/** A dry run of the file, made again after each correction, and then the import itself. */
export function Preview({ file }: { file: File }) {
  const { t } = useTranslation(['console-import', 'ui']);
  const [corrections, setCorrections] = useState<Record<string, Meaning>>({});
  const [chosenSheets, setChosenSheets] = useState<string[]>();
  const [dates, setDates] = useState<DateOrder>();
  const [confirming, setConfirming] = useState(false);
  const [result, setResult] = useState<ImportReport>();

  const columns = Object.entries(corrections).map(([cell, meaning]) => `${cell}=${meaning}`);
  const howToRead = { columns: columns.join('\n'), sheets: chosenSheets?.join('\n'), dates };
  const { data, error, isValidating, mutate } = useSWR<ImportReport, Error>(
    [file, howToRead, currentLanguage()],
    () => sendFile('/admin/import/check', file, howToRead),
    ONLY_WHEN_ASKED,
  );

  if (result) {
    return (
      <>
        <Notice tone="success">{t('done', { number: formatCount(result.added) })}</Notice>
        <Figures report={result} />
        <RowProblems report={result} />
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

  const { tables, added } = data;
  const allSheets = [...new Set(tables.map(({ sheet }) => sheet))];
  const sheets =
    chosenSheets ??
    allSheets.filter((name) =>
      tables.some((each) => each.sheet === name && each.skipped !== 'hidden'),
    );
  const toggle = (name: string) =>
    setChosenSheets(allSheets.filter((each) => sheets.includes(each) !== (each === name)));

  return (
    <>
      {failure}
      <div className={styles.report} aria-busy={isValidating}>
        <Figures report={data} />
        <Card className={styles.card} aria-label={t('columns.title')}>
          <h2>{t('columns.title')}</h2>
          <p>{t('columns.lead')}</p>
          {(allSheets.length > 1 || sheets.length === 0) && (
            <fieldset className={styles.sheets}>
              <legend>{t('sheets')}</legend>
              {allSheets.map((name) => (
                <Checkbox
                  key={name}
                  label={name}
                  checked={sheets.includes(name)}
                  disabled={sheets.length === 1 && sheets.includes(name)}
                  onChange={() => toggle(name)}
                />
              ))}
            </fieldset>
          )}
          {tables
            .filter(({ sheet }) => sheets.includes(sheet))
            .map((table) => (
              <ColumnList
                key={`${table.sheet}!${table.headingRow}`}
                table={table}
                named={tables.length > 1}
                pending={isValidating ? corrections : {}}
                onCorrect={(cell, meaning) =>
                  // Last in the list, since the latest word on a column counts.
                  setCorrections(({ [cell]: _earlier, ...others }) => ({
                    ...others,
                    [cell]: meaning,
                  }))
                }
              />
            ))}
          <SelectField
            className={styles.dates}
            label={t('dates.label')}
            placeholder={t('dates.automatic')}
            options={DATE_ORDERS.map((value) => ({ value, label: t(`dates.${value}`) }))}
            value={dates ?? ''}
            onChange={({ target }) => setDates(DATE_ORDERS.find((each) => each === target.value))}
          />
        </Card>
        <RowProblems report={data} />
      </div>
      <Card className={styles.go} aria-label={t('confirm.title')}>
        <p>{added > 0 ? t('nothingYet') : t('nobody')}</p>
        <Button
          disabled={added === 0 || Boolean(error)}
          busy={isValidating}
          onClick={() => setConfirming(true)}
        >
          {t('import', { number: formatCount(added) })}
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
