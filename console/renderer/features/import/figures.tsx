import { useTranslation } from 'react-i18next';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import styles from './import.module.css';

const FIGURES = [
  ['refused', 'danger'],
  ['existing', 'info'],
  ['repeated', 'info'],
  ['incomplete', 'warning'],
  ['remarks', 'warning'],
  ['partial', 'warning'],
  ['feeDue', 'warning'],
] as const;

export function Figures({ report }: { report: ImportReport }) {
  const { t } = useTranslation('console-import');
  return (
    <dl className={styles.figures} aria-live="polite">
      <div data-figure="success">
        <dt>{report.dryRun ? t('figures.toAdd') : t('figures.added')}</dt>
        <dd>{formatCount(report.added)}</dd>
      </div>
      {report.updated > 0 && (
        <div data-figure="success">
          <dt>{report.dryRun ? t('figures.toUpdate') : t('figures.updated')}</dt>
          <dd>{formatCount(report.updated)}</dd>
        </div>
      )}
      {FIGURES.filter(([name]) => report[name] > 0).map(([name, tone]) => (
        <div key={name} data-figure={tone}>
          <dt>{t(`figures.${name}`)}</dt>
          <dd>{formatCount(report[name])}</dd>
        </div>
      ))}
    </dl>
  );
}
