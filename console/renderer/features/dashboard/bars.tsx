import { useNavigate } from 'react-router-dom';
import { Bar, BarChart, CartesianGrid, LabelList, Tooltip, XAxis, YAxis } from 'recharts';
import type { Chart, ChartRow } from './charts.ts';
import styles from './dashboard.module.css';

const AXIS = {
  axisLine: false,
  tickLine: false,
  tick: { fill: 'var(--color-muted)', fontSize: 12 },
};

export function Bars({ rows, series, formatAxis }: Chart) {
  const navigate = useNavigate();
  const upright = formatAxis !== undefined;
  const linked = rows.some((row) => row.figures.some((figure) => figure.to));

  function open(to: string | undefined) {
    if (to) void navigate(to);
  }

  return (
    <div className={styles.bars} data-linked={linked} aria-hidden>
      <BarChart
        responsive
        width="100%"
        height="100%"
        data={rows}
        layout={upright ? 'horizontal' : 'vertical'}
        margin={{ top: 8, right: upright ? 16 : 56 }}
        barGap={0}
        barCategoryGap="16%"
        accessibilityLayer={false}
      >
        {upright ? (
          <>
            <CartesianGrid vertical={false} stroke="var(--color-line)" />
            <XAxis
              {...AXIS}
              dataKey="label"
              height={22}
              minTickGap={24}
              interval="equidistantPreserveStart"
              tickFormatter={(label) => rows.find((row) => row.label === label)?.tick ?? ''}
            />
            <YAxis {...AXIS} width="auto" allowDecimals={false} tickFormatter={formatAxis} />
            <Tooltip
              isAnimationActive={false}
              cursor={{ fill: 'var(--color-sunken)' }}
              content={({ label }) => (
                <Reading row={rows.find((row) => row.label === label)} series={series} />
              )}
            />
          </>
        ) : (
          <>
            <XAxis type="number" hide domain={[0, 'dataMax']} />
            <YAxis {...AXIS} type="category" dataKey="label" width={120} interval={0} />
          </>
        )}
        {series.map(({ name, colour }, index) => (
          <Bar
            key={name}
            dataKey={(row: ChartRow) => row.figures[index]?.value}
            fill={colour}
            radius={upright ? [2, 2, 0, 0] : [0, 3, 3, 0]}
            // Keeps the label of a bar whose count is zero.
            minPointSize={upright ? 0 : 1}
            maxBarSize={upright ? 40 : 22}
            // Makes the whole column a target, however short its bar.
            background={{ fill: 'transparent' }}
            isAnimationActive={false}
            onClick={({ payload }: { payload?: ChartRow }) => open(payload?.figures[index]?.to)}
          >
            {!upright && (
              <LabelList
                dataKey={(row: ChartRow) => row.figures[index]?.text}
                position="right"
                fill="var(--color-text)"
                fontSize={13}
              />
            )}
          </Bar>
        ))}
      </BarChart>
    </div>
  );
}

function Reading({ row, series }: { row: ChartRow | undefined } & Pick<Chart, 'series'>) {
  if (!row) return null;
  return (
    <div className={styles.reading}>
      <div>{row.label}</div>
      {series.map(({ name }, index) => (
        <div key={name}>
          {name}: <strong>{row.figures[index]?.text}</strong>
        </div>
      ))}
    </div>
  );
}
