import { useTranslation } from 'react-i18next';
import type { TableReport } from '#shared/contracts/records/import-report.ts';
import { DATE_ORDERS } from '#shared/domain/import.ts';
import { Card } from '#shared/ui/card.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { keyIn, type Answer, type Answers } from './answers.ts';
import { ColumnList } from './column-list.tsx';
import styles from './import.module.css';

interface HowItIsReadProps {
  tables: TableReport[];
  answers: Answers;
  /** The tables do not show the latest answers yet. */
  stale: boolean;
  onAnswer: Answer;
  onChoose: (choice: Pick<Answers, 'sheets' | 'dates'>) => void;
}

export function HowItIsRead({ tables, answers, stale, onAnswer, onChoose }: HowItIsReadProps) {
  const { t } = useTranslation('console-import');
  const allSheets = [...new Set(tables.map(({ sheet }) => sheet))];
  const sheets =
    answers.sheets ??
    allSheets.filter((name) =>
      tables.some((each) => each.sheet === name && each.skipped !== 'hidden'),
    );
  const toggle = (name: string) =>
    onChoose({ sheets: allSheets.filter((each) => sheets.includes(each) !== (each === name)) });

  return (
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
            key={keyIn(table, '')}
            table={table}
            pending={stale ? answers.columns : {}}
            onAnswer={onAnswer}
          />
        ))}
      <SelectField
        className={styles.dates}
        label={t('dates.label')}
        placeholder={t('dates.automatic')}
        options={DATE_ORDERS.map((value) => ({ value, label: t(`dates.${value}`) }))}
        value={answers.dates ?? ''}
        onChange={({ target }) =>
          onChoose({ dates: DATE_ORDERS.find((each) => each === target.value) })
        }
      />
    </Card>
  );
}
