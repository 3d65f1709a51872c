import { useTranslation } from 'react-i18next';
import {
  meaningLabelKey,
  MEANINGS,
  type Meaning,
  type TableReport,
} from '#shared/contracts/records/import-report.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { nameIn } from '#shared/profile/named.ts';
import { isInUse } from '#shared/profile/own-fields.ts';
import { useAdditions } from '#shared/ui/profile/use-additions.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './import.module.css';

const MOST_ROWS_NAMED = 20;

interface ColumnListProps {
  table: TableReport;
  /** The file has other tables too. */
  named: boolean;
  /** Corrections that the report does not show yet, by their heading's cell. */
  pending: Record<string, Meaning>;
  onCorrect: (cell: string, meaning: Meaning) => void;
}

export function ColumnList({ table, named, pending, onCorrect }: ColumnListProps) {
  const { t } = useTranslation(['console-import', 'import-terms', 'fields', 'member-columns']);
  const { sheet, headingRow, skipped, columns, passedOver } = table;
  const ownFields = useAdditions().fields.filter(isInUse);
  const options = [
    ...MEANINGS.map((value) => ({ value, label: t(meaningLabelKey(value)) })),
    ...ownFields.map((field) => ({ value: field.key, label: nameIn(field, currentLanguage()) })),
  ];
  const passed = passedOver.slice(0, MOST_ROWS_NAMED).join(', ');

  return (
    <section className={styles.table}>
      {named && <h3>{sheet}</h3>}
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
          const cell = `${sheet}!${letter}${headingRow}`;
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
                onChange={({ target }) => onCorrect(cell, target.value as Meaning)}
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
    </section>
  );
}
