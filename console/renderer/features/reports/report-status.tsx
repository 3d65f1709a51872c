import { useTranslation } from 'react-i18next';
import type { Report } from '#shared/contracts/calls/reports.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Deadline } from './deadline.tsx';

/** The time left to answer, or how it ended. */
export function ReportStatus({ report: { dueAt, outcome } }: { report: Report }) {
  const { t } = useTranslation('console-reports');
  return outcome ? <Badge>{t(`outcome.${outcome.action}`)}</Badge> : <Deadline dueAt={dueAt} />;
}
