import { formatInstant } from '#shared/domain/format.ts';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import { useNow } from '#console/renderer/common/use-now.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';

/** Who is looking, and when. */
export function useWatermark(): string {
  const time = formatInstant(new Date(useNow(10_000)).toISOString(), useLanguage());
  return `${useStaff().name} · ${time}`;
}
