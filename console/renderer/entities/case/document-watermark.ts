import { formatWhen } from '#console/renderer/common/format.ts';
import { useNow } from '#console/renderer/common/use-now.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';

/** Who is looking, and when. */
export function useWatermark(): string {
  const time = formatWhen(new Date(useNow(10_000)).toISOString());
  return `${useStaff().name} · ${time}`;
}
