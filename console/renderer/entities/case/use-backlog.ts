import { useGet } from '#shared/ui/use-call.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';

/** How much waits in each queue. It stays fresh in a hidden window, which may announce new work. */
export function useBacklog() {
  const { hold } = useStaff();
  const options = { refreshInterval: 20_000, refreshWhenHidden: true };
  return useGet('/admin/review/backlog', hold ? null : {}, options).data;
}
