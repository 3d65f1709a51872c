import { AlarmClock } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { formatDuration } from '#console/renderer/common/duration.ts';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import { useNow } from '#console/renderer/common/use-now.ts';
import type { Report } from '#shared/contracts/calls/reports.ts';
import { Badge } from '#shared/ui/badge.tsx';

const SOON_MS = 12 * 60 * 60_000;

/** The time left to answer, or how it ended. */
export function ReportStatus({ report: { dueAt, outcome } }: { report: Report }) {
  const { t } = useTranslation('console-reports');
  const left = Date.parse(dueAt) - useNow();
  const time = formatDuration(Math.abs(left), useLanguage());
  if (outcome) return <Badge>{t(`outcome.${outcome.action}`)}</Badge>;
  return (
    <Badge icon={<AlarmClock />} tone={left < 0 ? 'danger' : left < SOON_MS ? 'warning' : 'info'}>
      {left < 0 ? t('overdue', { time }) : t('due', { time })}
    </Badge>
  );
}
