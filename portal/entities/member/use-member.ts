import { createContext, use } from 'react';
import useSWR, { mutate, SWRConfig, unstable_serialize } from 'swr';
import { ACTING_FOR_HEADER } from '#shared/contracts/client.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { shouldRetryOnError } from '#shared/ui/use-call.ts';
import { landingPath } from './landing-path.ts';

export const SESSION_KEY = ['/user/session', {}] as const;

export const MemberContext = createContext<MemberInfo | null>(null);

type Session = Output<'/user/session'>;

const shownSession = () =>
  SWRConfig.defaultValue.cache.get(unstable_serialize(SESSION_KEY))?.data as Session | undefined;

let destination: string | undefined;

/** Leaves nothing of this page's member in memory. The first address wins, and it never resolves. */
export function loadAfreshAt(address: string): Promise<never> {
  location.replace((destination ??= address));
  return new Promise(() => {});
}

/** After a switch of candidate elsewhere, this tab's page would be taken for the last one's. */
async function askWhoIsSignedIn(): Promise<Session> {
  const session = await api.get('/user/session');
  const shown = shownSession()?.member;
  const { member } = session;
  const hasSwitched =
    shown && member && shown.id !== member.id && (shown.sharesSignIn || member.sharesSignIn);
  return hasSwitched ? loadAfreshAt(landingPath(member)) : session;
}

/** If another tab signs in someone else, this tab reloads, and makes no call as them. */
async function fetchSession(): Promise<Session> {
  const session = await askWhoIsSignedIn();
  const shown = shownSession();
  if (!shown?.member || !session.member || session.member.id === shown.member.id) return session;
  location.reload();
  return shown;
}

/** `data.member` is null for a visitor. */
export const useSession = () =>
  useSWR<Session, Error>(SESSION_KEY, fetchSession, {
    shouldRetryOnError,
    focusThrottleInterval: 30_000,
  });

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
  const { member } = await askWhoIsSignedIn();
  await setMember(member);
  return member;
}

/** By default it names the member whose pages this tab shows. Blank names no one. */
export function actingFor(memberId = shownSession()?.member?.id ?? ''): Record<string, string> {
  return { [ACTING_FOR_HEADER]: memberId };
}
