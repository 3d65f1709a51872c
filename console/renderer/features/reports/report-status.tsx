import type { Report } from '#shared/contracts/calls/moderation.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Deadline } from './deadline.tsx';
import { useActionWords } from './use-action-words.ts';

/** The time left to answer, or how it ended. */
export function ReportStatus({ report }: { report: Report }) {
  const { dueAt, outcome } = report;
  const words = useActionWords(report);
  return outcome ? <Badge>{words(outcome.action).outcome}</Badge> : <Deadline dueAt={dueAt} />;
}
