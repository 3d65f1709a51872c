import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import { Pager } from '#console/renderer/common/pager.tsx';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Card } from '#shared/ui/card.tsx';
import styles from './import.module.css';

const PAGE_SIZE = 20;
const TONES = { refused: 'danger', partial: 'warning', existing: 'neutral' } as const;

export function RowProblems({ report: { rows, tables, ...counts } }: { report: ImportReport }) {
  const { t } = useTranslation(['console-import', 'console-common']);
  const [wantedPage, setPage] = useState(0);
  if (rows.length === 0) return null;
  const page = Math.min(wantedPage, Math.ceil(rows.length / PAGE_SIZE) - 1);
  const cutShort = counts.refused + counts.partial + counts.existing > rows.length;

  return (
    <Card className={styles.card} aria-label={t('rows.title')}>
      <h2>{t('rows.title')}</h2>
      <p>
        {counts.dryRun ? t('rows.before') : t('rows.after')}{' '}
        {cutShort && t('rows.cutShort', { number: formatCount(rows.length) })}
      </p>
      <ul className={styles.rows}>
        {rows
          .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
          .map(({ sheet, row, outcome, problems }) => (
            <li key={`${sheet}!${row}`}>
              <strong>
                {t('rows.row', { row })}
                {tables.length > 1 && ` · ${sheet}`}
              </strong>
              <span>
                <Badge tone={TONES[outcome]}>{t(`rows.outcome.${outcome}`)}</Badge>
              </span>
              <div>
                {problems.map(({ column, given, cause }, index) => (
                  <p key={index}>
                    {column && <b>{given ? `${column} “${given}”` : column}: </b>}
                    {cause}
                  </p>
                ))}
              </div>
            </li>
          ))}
      </ul>
      {rows.length > PAGE_SIZE && (
        <Pager page={page} pageSize={PAGE_SIZE} total={rows.length} onPage={setPage} />
      )}
    </Card>
  );
}
