import { formatInstant } from '#shared/domain/format.ts';
import { useLanguage } from '../use-language.ts';
import { useNow } from '../use-now.ts';
import { useStaff } from '../use-staff.ts';

/** Who is looking, and when. */
export function useWatermark(): string {
  const time = formatInstant(new Date(useNow(10_000)).toISOString(), useLanguage());
  return `${useStaff().name} · ${time}`;
}
