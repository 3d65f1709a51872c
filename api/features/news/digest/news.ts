import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { MEMBER_NEWS, MOST_COUNTED, type MemberNews } from '#shared/domain/staying-in-touch.ts';
import type { Scope } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import { shownNotifications } from '../activity/shown-notifications.ts';
import { findVisitors } from '../activity/visitors.ts';
import { openConversations } from '#api/features/relations/browsing/connections.ts';
import type { Member } from '#api/features/members/model.ts';
import { membersByIds } from '#api/features/members/store.ts';
import { findNewMatches, searchesOf } from '#api/features/search/saved-searches/model.ts';

const MOST_NAMED = 5;

const PAGE_OF: Record<MemberNews, string> = {
  interestReceived: '/interests',
  interestAccepted: '/interests?box=accepted',
  photosAsked: '/account',
  photosGranted: '/notifications',
};

interface Item {
  count: number;
  heading: (number: string) => string;
  /** Ids of the members to name. */
  named?: number[];
  page: string;
}

async function gather(scope: Scope, member: Member, since: number): Promise<Item[]> {
  const t = textsIn(member.language);
  const limit = MOST_COUNTED;

  const unread = await shownNotifications(scope, member, { unread: true, limit });
  const items = MEMBER_NEWS.map((kind): Item => {
    const named = unread
      .filter((row) => row.kind === kind && row.createdAt > since)
      .flatMap(({ aboutId }) => aboutId ?? []);
    const heading = (number: string) => t(`api-mail:digest.news.${kind}`, { number });
    return { count: named.length, heading, named, page: PAGE_OF[kind] };
  });

  const conversations = (await openConversations(scope, member)
    .select('connection.memberId', 'connection.unread')
    .where('connection.unread', '>', 0)
    .where('connection.lastAt', '>', since)
    .orderBy('connection.lastAt', 'desc')
    .limit(limit)) as { memberId: number; unread: number }[];
  items.push({
    count: conversations.reduce((sum, conversation) => sum + conversation.unread, 0),
    heading: (number) => t('api-mail:digest.messages', { number }),
    named: conversations.map(({ memberId }) => memberId),
    page: '/messages',
  });

  // A paused member gets no search results or visitors.
  if (member.pausedAt !== null) return items;
  for (const search of await searchesOf(scope, member)) {
    items.push({
      count: (await findNewMatches(scope, member, search, { since, limit })).length,
      heading: (number) => t('api-mail:digest.search', { number, name: search.name }),
      page: `/saved-search?id=${search.publicId}`,
    });
  }
  items.push({
    count: (await findVisitors(scope, member, { since, limit })).length,
    heading: (number) => t('api-mail:digest.visitors', { number }),
    page: '/visitors',
  });
  return items;
}

/** Email gets forwarded, so it holds no more of anyone than a first name and a profile number. */
const nameOf = ({ id, details }: Member) =>
  `- ${details.personalDetails?.firstName ?? ''} (${profileNumber(id)})`;

/** The news since an instant, as the member may see it now. Empty if there is none. */
export async function writeNews(scope: Scope, member: Member, since: number): Promise<string> {
  const paragraphs = [];
  for (const { count, heading, named = [], page } of await gather(scope, member, since)) {
    if (count === 0) continue;
    const lines = [
      heading(count < MOST_COUNTED ? String(count) : `${MOST_COUNTED - 1}+`),
      ...(await membersByIds(scope, named.slice(0, MOST_NAMED))).map(nameOf),
      scope.config.publicUrl + page,
    ];
    paragraphs.push(lines.join('\n'));
  }
  return paragraphs.join('\n\n');
}
