import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import { Pager } from '#console/renderer/common/pager.tsx';
import type { CauseReport, ImportReport } from '#shared/contracts/records/import-report.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Fold } from './fold.tsx';
import styles from './import.module.css';

const PAGE_SIZE = 10;
/** A cause with this few rows shows them at once. */
const FEW = 3;
const TONES = {
  refused: 'danger',
  remark: 'warning',
  partial: 'warning',
  repeated: 'info',
  existing: 'neutral',
} as const;

function Cause({ group, nameSheets }: { group: CauseReport; nameSheets: boolean }) {
  const { t } = useTranslation(['console-import', 'console-common']);
  const { outcome, column, cause, count, rows } = group;
  const [wantedPage, setPage] = useState(0);
  const page = Math.min(wantedPage, Math.ceil(rows.length / PAGE_SIZE) - 1);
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
      <ul className={styles.rows}>
        {rows
          .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
          .map(({ sheet, row, name, given }, at) => (
            <li key={at}>
              <span>
                {t('rows.row', { row })}
                {nameSheets && ` · ${sheet}`}
              </span>
              <strong>{name}</strong>
              <span>{given}</span>
            </li>
          ))}
      </ul>
      {count > rows.length && <p>{t('rows.firstOnly', { number: formatCount(rows.length) })}</p>}
      {rows.length > PAGE_SIZE && (
        <Pager page={page} pageSize={PAGE_SIZE} total={rows.length} onPage={setPage} />
      )}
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
