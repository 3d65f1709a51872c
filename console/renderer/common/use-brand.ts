import { BUILT_IN_LOGO } from '#shared/domain/built-in-logo.ts';
import { useGet } from '#shared/ui/use-call.ts';

export function useBrand() {
  const { data: site } = useGet('/site', {}, { revalidateIfStale: false });
  return {
    name: site?.name ?? 'Sobat',
    logo: site?.logo ?? BUILT_IN_LOGO,
    iconVersion: site?.iconVersion,
  };
}
