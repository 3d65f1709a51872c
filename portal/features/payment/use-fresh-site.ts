import { useSite } from '#portal/common/use-site.ts';
import { useGet } from '#shared/ui/use-call.ts';

/** An owner may have changed the fee since this tab was opened. */
export function useFreshSite() {
  const atLoad = useSite();
  return useGet('/site', {}).data ?? atLoad;
}
