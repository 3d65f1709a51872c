import i18next from 'i18next';
import { CallError } from '#shared/contracts/client.ts';

export function failedWith(error: unknown, ...codes: CallError['code'][]): error is CallError {
  return error instanceof CallError && codes.includes(error.code);
}

/** What to tell a person about anything that was thrown. The server's words come translated. */
export function failureMessage(error: unknown): string {
  if (!(error instanceof CallError)) return i18next.t('ui:failure.unknown');
  if (error.code !== 'UNREACHABLE') return error.message;
  if (error.mayHaveHappened) return i18next.t('ui:failure.unanswered');
  if (error.timedOut) return i18next.t('ui:failure.slow');
  return error.status === 0 ? i18next.t('ui:failure.offline') : i18next.t('ui:failure.unknown');
}
