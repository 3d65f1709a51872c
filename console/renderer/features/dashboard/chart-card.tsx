import { ChartColumn, Table2 } from 'lucide-react';
import { useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { IconButton } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { useHistoryState, useRestoredScroll } from '#shared/ui/history-state.ts';
import { Bars } from './bars.tsx';
import type { Chart, Figure } from './charts.ts';
import styles from './dashboard.module.css';

/** The bars need sight and a mouse; the table has the same figures and links for everyone. */
export function ChartCard(chart: Chart) {
  const { t } = useTranslation('console-dashboard');
  const [asTable, setAsTable] = useHistoryState(`table ${chart.title}`, false);
  const titleId = useId();
  const { title, note, total, rows, series } = chart;
  const isEmpty = rows.every((row) => row.figures.every((figure) => figure.value === 0));

  return (
    <Card className={styles.chart} aria-labelledby={titleId}>
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <IconButton
          size="small"
          label={asTable ? t('showChart', { title }) : t('showTable', { title })}
          icon={asTable ? <ChartColumn /> : <Table2 />}
          onClick={() => setAsTable(!asTable)}
        />
        <p>
          <strong>
            <FigureLink figure={total} context={title} />
          </strong>{' '}
          {note}
        </p>
        {series.length > 1 && !asTable && <Legend series={series} />}
      </div>
      <div className={styles.plot}>
        {asTable && <FigureTable {...chart} />}
        {!asTable &&
          (isEmpty ? <p className={styles.nothing}>{t('nothing')}</p> : <Bars {...chart} />)}
      </div>
    </Card>
  );
}

function FigureLink({ figure: { text, to }, context }: { figure: Figure; context: string }) {
  if (!to) return text;
  return (
    <Link to={to} aria-label={`${context}: ${text}`}>
      {text}
    </Link>
  );
}

function Legend({ series }: Pick<Chart, 'series'>) {
  return (
    <div className={styles.legend} aria-hidden>
      {series.map(({ name, colour }) => (
        <span key={name}>
          <i style={{ background: colour }} /> {name}
        </span>
      ))}
    </div>
  );
}

function FigureTable({ title, rowHeading, rows, series }: Chart) {
  const box = useRef<HTMLDivElement>(null);
  useRestoredScroll(`figures ${title}`, box);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, and may hold no link.
    <div ref={box} className={styles.figures} tabIndex={0} role="group" aria-label={title}>
      <table>
        <thead>
          <tr>
            <th scope="col">{rowHeading}</th>
            {series.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, figures }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {figures.map((figure, index) => (
                <td key={index}>
                  <FigureLink figure={figure} context={`${series[index]?.name}, ${label}`} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
