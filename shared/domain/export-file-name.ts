import { dayInIndia } from './calendar.ts';

/** members-pending-2025-06-05.xlsx */
export function exportFileName(status: string | null | undefined, now: number, format: string) {
  return `members-${status?.toLowerCase() ?? 'all'}-${dayInIndia(now)}.${format}`;
}
