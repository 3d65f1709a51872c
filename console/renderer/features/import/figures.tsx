import { useTranslation } from 'react-i18next';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import styles from './import.module.css';

const FIGURES = [
  ['refused', 'danger'],
  ['existing', 'info'],
  ['partial', 'warning'],
  ['withoutEmail', 'warning'],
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
      {FIGURES.map(([name, tone]) => (
        <div key={name} data-figure={report[name] > 0 ? tone : undefined}>
          <dt>{t(`figures.${name}`)}</dt>
          <dd>{formatCount(report[name])}</dd>
        </div>
      ))}
      {report.signUpsRemoved > 0 && (
        <div data-figure="info">
          <dt>{t('figures.signUpsRemoved')}</dt>
          <dd>{formatCount(report.signUpsRemoved)}</dd>
        </div>
      )}
    </dl>
  );
}
