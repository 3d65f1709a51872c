import { createContext, use } from 'react';
import { mutate } from 'swr';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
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
