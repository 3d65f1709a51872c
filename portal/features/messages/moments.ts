import { dayInIndia, timeInIndia } from '#shared/domain/calendar.ts';
import { formatDayOf, formatTime } from '#shared/domain/format.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

export const dateOf = (at: string) => formatDayOf(at, currentLanguage());

export const timeOf = (at: string) => formatTime(timeInIndia(Date.parse(at)), currentLanguage());

export const timeOrDateOf = (at: string) =>
  dayInIndia(Date.parse(at)) === dayInIndia(Date.now()) ? timeOf(at) : dateOf(at);
