import type { InterestStatus } from '#shared/domain/interests.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { patchProfile } from '#portal/entities/profile/cached-profiles.ts';
import { refreshInbox } from './inbox-calls.ts';

/** Updates every cached list and page with a member's new interest status. */
export async function showInterestStatus(userId: string, interest: InterestStatus): Promise<void> {
  await patchProfile(userId, { interest });
  // An acceptance may have opened photos and contacts.
  await Promise.all([refreshInbox(), interest === 'accepted' && refreshCalls('/user/profile')]);
}
