import { DAY, dayInIndia, startOfDay } from './calendar.ts';
import type { Status } from './member-state.ts';

/** By India's calendar, as the lists' date filters count: sent in last night is one day. */
export function daysWaiting(status: Status | null, submittedAt: number | null, now: number) {
  if (status !== 'PENDING' || submittedAt === null) return null;
  return Math.max(0, (startOfDay(dayInIndia(now)) - startOfDay(dayInIndia(submittedAt))) / DAY);
}
