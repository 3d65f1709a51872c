import { AlarmClock } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { formatDuration } from '#console/renderer/common/format.ts';
import { useNow } from '#console/renderer/common/use-now.ts';
import { Badge } from '#shared/ui/badge.tsx';

const SOON_MS = 12 * 60 * 60_000;

export function Deadline({ dueAt }: { dueAt: string }) {
  const { t } = useTranslation('console-reports');
  const left = Date.parse(dueAt) - useNow();
  const time = formatDuration(Math.abs(left));
  return (
    <Badge icon={<AlarmClock />} tone={left < 0 ? 'danger' : left < SOON_MS ? 'warning' : 'info'}>
      {left < 0 ? t('overdue', { time }) : t('due', { time })}
    </Badge>
  );
}
