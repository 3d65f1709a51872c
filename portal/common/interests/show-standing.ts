import type { InterestStanding } from '#shared/domain/interests.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { patchProfile } from '../profiles/cached-profiles.ts';
import { refreshInbox } from './inbox-calls.ts';

/** Shows everywhere where a call has left things with a member. */
export async function showStanding(userId: string, interest: InterestStanding): Promise<void> {
  await patchProfile(userId, { interest });
  // An acceptance may have opened photos and contacts.
  await Promise.all([refreshInbox(), interest === 'accepted' && refreshCalls('/user/profile')]);
}
