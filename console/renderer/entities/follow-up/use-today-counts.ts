import { useStaff } from '#console/renderer/common/use-staff.ts';
import { formatCount } from '#console/renderer/common/format.ts';
import { MOST_LISTED_TODAY } from '#shared/domain/follow-ups.ts';
import { refreshCalls, useGet } from '#shared/ui/use-call.ts';

/** Colleagues work through the same lists. */
export const KEEP_FRESH = { refreshInterval: 60_000 };

export function useTodayCounts() {
  const { hold } = useStaff();
  return useGet('/admin/today/counts', hold ? null : {}, KEEP_FRESH);
}

export const formatListed = (count: number) =>
  `${formatCount(count)}${count >= MOST_LISTED_TODAY ? '+' : ''}`;

export const refreshFollowUps = () =>
  refreshCalls('/admin/today', '/admin/today/counts', '/admin/user/calls', '/admin/user/history');
