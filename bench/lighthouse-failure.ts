import type { Result } from 'lighthouse';

/** Why a run has no score for `url`. Lighthouse does not throw: it leaves the cause in its report. */
export function failureOf(report: Result, url: string): string | undefined {
  const { runtimeError, finalDisplayedUrl, categories, audits, runWarnings } = report;
  if (runtimeError) return `${runtimeError.code}: ${runtimeError.message}`;
  if (finalDisplayedUrl !== url) return `The page went on to ${finalDisplayedUrl}.`;
  if (typeof categories.performance?.score === 'number') return undefined;

  const scored = categories.performance?.auditRefs.filter(({ weight }) => weight > 0) ?? [];
  const errors = scored.flatMap(({ id }) => {
    const message = audits[id]?.errorMessage;
    return message ? `${id}: ${message}` : [];
  });
  return ['It gave no score.', ...errors, ...runWarnings].join('\n');
}
