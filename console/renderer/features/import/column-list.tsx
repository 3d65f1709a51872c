import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import {
  meaningLabelKey,
  MEANINGS,
  type TableReport,
} from '#shared/contracts/records/import-report.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { nameIn } from '#shared/profile/named.ts';
import { isInUse } from '#shared/profile/own-fields.ts';
import { useAdditions } from '#shared/ui/profile/use-additions.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { keyIn, type Answer, type Answers } from './answers.ts';
import { Fold } from './fold.tsx';
import styles from './import.module.css';

const MOST_ROWS_NAMED = 20;
/** A table with more columns than this starts folded. */
const FEW_COLUMNS = 12;

interface ColumnListProps {
  table: TableReport;
  /** Corrections that the report does not show yet, by their heading's cell. */
  pending: Answers['columns'];
  onAnswer: Answer;
}

export function ColumnList({ table, pending, onAnswer }: ColumnListProps) {
  const { t } = useTranslation(['console-import', 'import-terms', 'fields', 'member-columns']);
  const { sheet, headingRow, skipped, columns, passedOver } = table;
  const ownFields = useAdditions().fields.filter(isInUse);
  const options = [
    ...MEANINGS.map((value) => ({ value, label: t(meaningLabelKey(value)) })),
    ...ownFields.map((field) => ({ value: field.key, label: nameIn(field, currentLanguage()) })),
  ];
  const passed = passedOver.slice(0, MOST_ROWS_NAMED).join(', ');
  const unknown = columns.filter((each) => each.unknown).map((each) => each.heading || each.letter);
  const [rows, men, women] = [table.rows, table.men, table.women].map(formatCount);
  const summary = (
    <>
      <b>{sheet}</b> · {skipped ? t('columns.leftOut') : t('columns.people', { rows, men, women })}
      {unknown.length > 0 && <small>{t('columns.unknown', { columns: unknown.join(', ') })}</small>}
    </>
  );

  return (
    <Fold summary={summary} startsOpen={columns.length <= FEW_COLUMNS || skipped === 'noMobile'}>
      <p>
        {headingRow > 0 ? t('columns.headingRow', { row: headingRow }) : t('columns.noHeadings')}{' '}
        {passed &&
          t('columns.passedOver', {
            rows: passedOver.length > MOST_ROWS_NAMED ? `${passed}…` : passed,
          })}
      </p>
      {skipped === 'noMobile' && <Notice tone="warning">{t('columns.noMobile')}</Notice>}
      <ul className={styles.columns}>
        {columns.map(({ letter, heading, meaning, remark, samples }) => {
          const cell = keyIn(table, letter);
          return (
            <li key={letter} data-ignored={meaning === 'ignore' || undefined}>
              <strong>
                <span>{letter}</span> {heading}
              </strong>
              <SelectField
                label={t('columns.meaningOf', { column: heading || letter })}
                hideLabel
                options={options}
                value={pending[cell] ?? meaning}
                onChange={({ target }) => onAnswer('columns', cell, target.value)}
              />
              <div className={styles.samples}>
                {samples.map(({ given, read }, index) => (
                  <span key={index}>
                    {given}
                    {meaning !== 'ignore' && read !== given && (
                      <b> → {read ?? t('columns.notRead')}</b>
                    )}
                  </span>
                ))}
                {remark && <small>{remark}</small>}
              </div>
            </li>
          );
        })}
      </ul>
    </Fold>
  );
}
