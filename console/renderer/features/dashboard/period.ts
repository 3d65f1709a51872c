import { addDays, DAY, startOfDay } from '#shared/domain/calendar.ts';

/** Days in India, both included. */
export interface Period {
  from: string;
  to: string;
}

export const PRESET_DAYS = [7, 30, 90, 365];
export const DEFAULT_DAYS = 30;
export const LONGEST_DAYS = 730;

export const lastDays = (days: number, today: string): Period => ({
  from: addDays(today, 1 - days),
  to: today,
});

export const lengthOf = ({ from, to }: Period) => (startOfDay(to) - startOfDay(from)) / DAY + 1;

export type Grain = 'day' | 'week' | 'month';

/** Keeps a chart to about thirty bars. */
export function grainOf(days: number): Grain {
  if (days <= 35) return 'day';
  return days <= 190 ? 'week' : 'month';
}

const OPENS: Record<Grain, (day: string) => boolean> = {
  day: () => true,
  week: (day) => new Date(day).getUTCDay() === 1,
  month: (day) => day.endsWith('-01'),
};

/** Gathers consecutive days into calendar weeks or months. The first and last may be partial. */
export function groupDays<Day extends { day: string }>(days: Day[], grain: Grain) {
  const spans: (Period & { days: Day[] })[] = [];
  for (const figures of days) {
    const span = spans.at(-1);
    if (!span || OPENS[grain](figures.day)) {
      spans.push({ from: figures.day, to: figures.day, days: [figures] });
    } else {
      span.to = figures.day;
      span.days.push(figures);
    }
  }
  return spans;
}
