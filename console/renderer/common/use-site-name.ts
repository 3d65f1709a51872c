import { useGet } from '#shared/ui/use-call.ts';

export function useSiteName(): string {
  return useGet('/site', {}, { revalidateIfStale: false }).data?.name ?? 'Sobat';
}
