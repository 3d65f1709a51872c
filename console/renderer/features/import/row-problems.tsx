import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import type { CauseReport, ImportReport } from '#shared/contracts/records/import-report.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Card } from '#shared/ui/card.tsx';
import { FEW, Fold } from './fold.tsx';
import styles from './import.module.css';
import { PagedRows } from './paged-rows.tsx';

const TONES = {
  refused: 'danger',
  updated: 'success',
  kept: 'warning',
  remark: 'warning',
  partial: 'warning',
  repeated: 'info',
  existing: 'neutral',
} as const;

function Cause({ group, nameSheets }: { group: CauseReport; nameSheets: boolean }) {
  const { t } = useTranslation(['console-import', 'console-common']);
  const { outcome, column, cause, count, rows } = group;
  const summary = (
    <>
      <Badge tone={TONES[outcome]}>
        {t(`rows.outcome.${outcome}`)} · {formatCount(count)}
      </Badge>{' '}
      {column && <b>{column}: </b>}
      {cause}
    </>
  );
  return (
    <Fold summary={summary} startsOpen={count <= FEW}>
      <PagedRows rows={rows}>
        {({ sheet, row, name, given }) => (
          <>
            <span>
              {t('rows.row', { row })}
              {nameSheets && ` · ${sheet}`}
            </span>
            <strong>{name}</strong>
            <span>{given}</span>
          </>
        )}
      </PagedRows>
      {count > rows.length && <p>{t('rows.firstOnly', { number: formatCount(rows.length) })}</p>}
    </Fold>
  );
}

/** `tools` are for correcting the file, and are shown if any row needs that. */
export function RowProblems({ report, tools }: { report: ImportReport; tools: ReactNode }) {
  const { t } = useTranslation('console-import');
  const { causes, tables, dryRun, refused, partial } = report;
  if (causes.length === 0) return null;
  return (
    <Card className={styles.card} aria-label={t('rows.title')}>
      <h2>{t('rows.title')}</h2>
      {refused + partial > 0 && (
        <>
          <p>{dryRun ? t('rows.before') : t('rows.after')}</p>
          <div className={styles.buttons}>{tools}</div>
        </>
      )}
      {causes.map((group) => (
        <Cause
          key={`${group.outcome} ${group.column} ${group.cause}`}
          group={group}
          nameSheets={tables.length > 1}
        />
      ))}
    </Card>
  );
}
