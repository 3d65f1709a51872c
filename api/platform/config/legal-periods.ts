import { DEFAULT_DEADLINE_HOURS as usual } from '#shared/domain/reports.ts';
import { readSetting, wholeNumber, type Environment } from './reader.ts';

/** The periods that the law sets, and may change. */
export function readLegalPeriods(env: Environment) {
  const hours = (name: string) => readSetting(env, name, wholeNumber(1, 90 * 24));
  return {
    deadlineHours: {
      urgent: hours('DEADLINE_URGENT_HOURS') ?? usual.urgent,
      order: hours('DEADLINE_ORDER_HOURS') ?? usual.order,
      content: hours('DEADLINE_CONTENT_HOURS') ?? usual.content,
      ordinary: hours('DEADLINE_ORDINARY_HOURS') ?? usual.ordinary,
    },
    rulesReminderDays: readSetting(env, 'RULES_REMINDER_DAYS', wholeNumber(1, 366)) ?? 90,
    registration: {
      years: readSetting(env, 'REGISTRATION_YEARS', wholeNumber(1, 20)) ?? 2,
      reminderDays: readSetting(env, 'REGISTRATION_REMINDER_DAYS', wholeNumber(1, 366)) ?? 60,
    },
  };
}
