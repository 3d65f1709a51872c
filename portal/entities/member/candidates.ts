import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { dropDrafts } from '#shared/ui/draft-store.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { landingPath } from './landing-path.ts';
import { actingFor, loadAfreshAt } from './use-member.ts';

/** Everyone on a shared sign-in. It asks nothing for a member who has one to themselves. */
export const useCandidates = (member: MemberInfo | null | undefined) =>
  useGet('/user/candidates', member?.sharesSignIn ? {} : null);

export function nameOf({ userDetails, importedDetails, profileNumber }: MemberInfo): string {
  const names = userDetails?.personalDetails ?? importedDetails?.personalDetails;
  return [names?.firstName, names?.lastName].filter(Boolean).join(' ') || profileNumber;
}

export async function switchTo(userId: string, destination?: string): Promise<never> {
  // It names no one, because another tab may have switched already.
  const member = await api.post('/user/candidates/switch', { userId }, { headers: actingFor('') });
  return loadAfreshAt(destination ?? landingPath(member));
}

/** Once the candidate in use has left the sign-in, and the server has passed this device on. */
export function carryOnWithout({ id }: MemberInfo): Promise<never> {
  dropDrafts(id);
  return loadAfreshAt('/account?left');
}
