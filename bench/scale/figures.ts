/** By nearest rank. */
function percentile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new RangeError('Nothing was measured.');
  return value;
}

export const median = (values: number[]) => percentile(values, 0.5);

export const rounded = (value: number) => Number(value.toPrecision(3));

export function spreadOf(timed: { ms: number }[]) {
  const times = timed.map(({ ms }) => ms);
  return { calls: times.length, median: median(times), p95: percentile(times, 0.95) };
}

export type Spread = ReturnType<typeof spreadOf>;

export function printTable(title: string, rows: Record<string, Record<string, number | string>>) {
  const shown = (value: number | string) =>
    typeof value === 'number' && !Number.isInteger(value) ? rounded(value) : value;
  const table = Object.entries(rows).map(([name, row]) => [
    name,
    Object.fromEntries(Object.entries(row).map(([column, value]) => [column, shown(value)])),
  ]);
  console.log(`\n${title}`);
  console.table(Object.fromEntries(table));
}
