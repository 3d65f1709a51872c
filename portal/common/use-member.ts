import { createContext, use } from 'react';
import { mutate, SWRConfig, unstable_serialize } from 'swr';
import { ACTING_FOR_HEADER } from '#shared/contracts/client.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { useGet } from '#shared/ui/use-call.ts';

export const SESSION_KEY = ['/user/session', {}] as const;

export const MemberContext = createContext<MemberInfo | null>(null);

/** `data.member` is null for a visitor. */
export const useSession = () => useGet('/user/session', {}, { focusThrottleInterval: 30_000 });

/** The signed-in member, on any page behind the sign-in guard. */
export function useMember(): MemberInfo {
  const member = use(MemberContext);
  if (!member) throw new Error('useMember() is for pages behind the sign-in guard.');
  return member;
}

/** For a call that answers with the member's fresh record. */
export async function setMember(member: MemberInfo | null): Promise<void> {
  await mutate(SESSION_KEY, { member }, { revalidate: false });
}

/** Asks the server who is signed in. Rejects if it cannot be reached. */
export async function refreshMember(): Promise<MemberInfo | null> {
  const { member } = await api.get('/user/session');
  await setMember(member);
  return member;
}

/** By default it names the member whose pages this tab shows. Blank names no one. */
export function actingFor(memberId = shownMemberId()): Record<string, string> {
  return { [ACTING_FOR_HEADER]: memberId };
}

function shownMemberId(): string {
  const session = SWRConfig.defaultValue.cache.get(unstable_serialize(SESSION_KEY));
  return (session?.data as Output<'/user/session'> | undefined)?.member?.id ?? '';
}
