import { CONSENT_VERSIONS, type OwnPurpose, type Purpose } from '#shared/domain/consents.ts';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { refreshCalls, useGet } from '#shared/ui/use-call.ts';

/** The versions of the words that this build of the portal shows. */
export const shownVersions = (...purposes: OwnPurpose[]) =>
  Object.fromEntries(purposes.map((purpose) => [purpose, CONSENT_VERSIONS[purpose]]));

export function useConsents() {
  const { data, error, mutate } = useGet('/user/consents', {});

  async function keep(answer: typeof data) {
    await mutate(answer, { revalidate: false });
    await refreshCalls('/user/session', '/user/attention');
  }

  return {
    data,
    error,
    retry: () => mutate(),
    standingOf: (purpose: Purpose) => data?.standing.find((each) => each.purpose === purpose),
    give: async (purpose: OwnPurpose) =>
      keep(await api.post('/user/consents/give', { consents: shownVersions(purpose) })),
    withdraw: async (input: Input<'/user/consents/withdraw'>) =>
      keep(await api.post('/user/consents/withdraw', input)),
  };
}
