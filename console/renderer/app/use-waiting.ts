import { useBacklog } from '#console/renderer/entities/case/use-backlog.ts';
import { useTodayCounts } from '#console/renderer/entities/follow-up/use-today-counts.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { useGet } from '#shared/ui/use-call.ts';
import type { Destination } from './destinations.ts';

/** Gives the number of things that wait at a destination. */
export function useWaiting() {
  const { role, hold } = useStaff();
  const backlog = useBacklog();
  const ifOwner = role === 'owner' && !hold ? {} : null;
  const jobs = useGet('/admin/jobs/count', ifOwner, { refreshInterval: 20_000 }).data;
  const sms = useGet('/admin/sms', ifOwner, { refreshInterval: 60_000 }).data;
  const smsIsStopped = sms?.hasGateway && (sms.outage || sms.sent.today >= sms.rules.dailyCap);
  const today = useTodayCounts().data;
  return ({ queue }: Destination) => {
    if (queue === 'calls') return today ? today.mine + today.interests : 0;
    if (queue === 'drafts') return today?.drafts ?? 0;
    if (queue === 'sms') return smsIsStopped ? 1 : 0;
    return (queue === 'jobs' ? jobs?.count : queue && backlog?.[queue].waiting) ?? 0;
  };
}
