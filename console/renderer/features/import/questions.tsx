import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import type { ImportReport, TableReport } from '#shared/contracts/records/import-report.ts';
import { Card } from '#shared/ui/card.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { keyIn, valueKey, type Answer, type Answers } from './answers.ts';
import styles from './import.module.css';

interface Answering {
  answers: Answers;
  onAnswer: Answer;
}

interface MissingProps extends Answering {
  table: TableReport;
  question: TableReport['missing'][number];
  named: boolean;
}

const COLUMN = 'column:';

/** The answer is a column that holds it or, for a choice, one value for all. */
function MissingField({
  table,
  question: { field, rows },
  named,
  answers,
  onAnswer,
}: MissingProps) {
  const { t } = useTranslation(['console-import', 'fields']);
  const { optionsOf } = useChoices();
  const choices = field === 'gender' || field === 'marriageStatus' ? optionsOf(field) : [];
  const options = [
    ...choices
      .filter(({ value }) => value !== 'Married')
      .map(({ value, label }) => ({ value, label: t('questions.allAre', { value: label }) })),
    ...table.columns
      .filter(({ unknown }) => unknown)
      .map(({ letter, heading }) => ({
        value: COLUMN + letter,
        label: t('questions.inColumn', { column: `${letter} ${heading}` }),
      })),
  ];
  const label = t('questions.missing', { field: t(`fields:${field}`) });
  return (
    <SelectField
      label={named ? `${table.sheet} · ${label}` : label}
      hint={t('questions.rows', { number: formatCount(rows) })}
      placeholder={t('questions.leaveOpen')}
      options={options}
      value={answers.fill[keyIn(table, field)] ?? ''}
      onChange={({ target: { value } }) =>
        value.startsWith(COLUMN)
          ? onAnswer('columns', keyIn(table, value.slice(COLUMN.length)), field)
          : onAnswer('fill', keyIn(table, field), value)
      }
    />
  );
}

type UnknownProps = Answering & { field: ImportReport['unknownValues'][number] };

function UnknownValues({
  field: { meaning, column, choices, values },
  answers,
  onAnswer,
}: UnknownProps) {
  const { t } = useTranslation('console-import');
  return values.map(({ given, rows }) => {
    const key = valueKey(meaning, given);
    const texts = {
      label: t('questions.value', { column, given }),
      hint: t('questions.rows', { number: formatCount(rows) }),
      placeholder: t('questions.leaveOpen'),
    };
    return choices.length > 0 ? (
      <SelectField
        key={key}
        {...texts}
        options={choices}
        value={answers.values[key] ?? ''}
        onChange={({ target }) => onAnswer('values', key, target.value)}
      />
    ) : (
      <TextField
        key={key}
        {...texts}
        maxLength={80}
        defaultValue={answers.values[key]}
        onBlur={({ target }) => onAnswer('values', key, target.value.replaceAll('=', '').trim())}
        onKeyDown={({ key: pressed, currentTarget }) => pressed === 'Enter' && currentTarget.blur()}
      />
    );
  });
}

export function Questions({ report, ...answering }: Answering & { report: ImportReport }) {
  const { t } = useTranslation('console-import');
  const { tables, unknownValues } = report;
  if (unknownValues.length === 0 && tables.every(({ missing }) => missing.length === 0))
    return null;
  return (
    <Card className={styles.card} aria-label={t('questions.title')}>
      <h2>{t('questions.title')}</h2>
      <p>{t('questions.lead')}</p>
      <div className={styles.questions}>
        {tables.flatMap((table) =>
          table.missing.map((question) => (
            <MissingField
              key={keyIn(table, question.field)}
              {...{ table, question }}
              named={tables.length > 1}
              {...answering}
            />
          )),
        )}
        {unknownValues.map((field) => (
          <UnknownValues key={field.meaning} field={field} {...answering} />
        ))}
      </div>
    </Card>
  );
}
