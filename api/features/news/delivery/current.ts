import { hashToken } from '#api/platform/crypto/tokens.ts';
import { countRows } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { liveTokens } from '#api/features/accounts/mailed-tokens.ts';
import type { Member } from '#api/features/members/model.ts';
import { findMember } from '#api/features/members/store.ts';
import type { MemberEvent } from '#api/features/notifications/event.ts';
import { entryOf, type Event } from '#api/features/notifications/events.ts';
import { notificationOf, type News } from '#api/features/notifications/store.ts';
import type { QueuedNews } from '#api/features/notifications/tell.ts';
import { openConversations } from '#api/features/relations/browsing/connections.ts';
import { isShown } from '../activity/shown-notifications.ts';

/** Whether a member should still be told of an event, by any channel. */
export async function isCurrent(
  scope: Scope,
  member: Member,
  entry: MemberEvent<Event>,
  event: Event,
): Promise<boolean> {
  if (!entry.isTrue({ ...event, member, now: scope.now() })) return false;
  const followsNotification = 'listed' in entry && !entry.letterOutlivesNotification;
  if (followsNotification && !(await isShown(scope, member, event as News))) return false;
  if (entry.news?.nudge && !(await isUnread(scope, member, event))) return false;
  const token = entry.mailedToken?.(event);
  return !token || Boolean(await liveTokens(scope).findOne({ tokenHash: hashToken(token) }));
}

async function isUnread(scope: Scope, member: Member, event: Event) {
  if (event.kind !== 'message')
    return Boolean(await notificationOf(scope, member, event as News).findOne({ readAt: null }));
  const conversation = openConversations(scope, member).where('connection.memberId', event.aboutId);
  return (await countRows(conversation.where('connection.unread', '>', 0))) > 0;
}

/** The member as they are now, and how the news travels. `undefined` if it should no longer go. */
export async function currentNews(scope: Scope, { memberId, event }: QueuedNews) {
  const entry = entryOf(event);
  const member = await findMember(scope, { id: memberId });
  if (!member || 'formerAddress' in entry || !entry.news) return undefined;
  if (!(await isCurrent(scope, member, entry, event))) return undefined;
  return { member, news: entry.news };
}
