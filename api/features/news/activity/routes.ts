import { MEMBER_NEWS, MOST_COUNTED } from '#shared/domain/staying-in-touch.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import {
  cutPage,
  readPosition,
  whereOlder,
  writePosition,
} from '#api/features/relations/browsing/position.ts';
import { profilesById } from '#api/features/relations/browsing/present.ts';
import { inboxCounts } from '#api/features/relations/browsing/connections.ts';
import { NotificationRow } from '#api/features/notifications/store.ts';
import { shownNotifications } from './shown-notifications.ts';
import { findVisitors } from './visitors.ts';

const PAGE_SIZE = 20;

const pageAfter = (cursor: string | null | undefined) => ({
  limit: PAGE_SIZE + 1,
  after: cursor ? readPosition(cursor, 'cursor') : undefined,
});

const actorOf = ({ kind, aboutId }: NotificationRow) =>
  MEMBER_NEWS.some((news) => news === kind) ? aboutId : null;

export const activityRoutes = {
  async '/user/counts'({ app, member }) {
    const unread = await shownNotifications(app, member, { unread: true, limit: MOST_COUNTED });
    const { received, unreadMessages } = await inboxCounts(app, member);
    return { notifications: unread.length, interests: received, messages: unreadMessages };
  },

  async '/user/notifications'({ app, member, input }) {
    const rows = await shownNotifications(app, member, pageAfter(input.cursor));
    const { page, nextCursor } = cutPage(rows, PAGE_SIZE, (row) => row);
    const actors = page.flatMap((row) => actorOf(row) ?? []);
    const profiles = await profilesById(app, member, actors);
    const present = (row: NotificationRow) => ({
      id: writePosition(row),
      kind: row.kind,
      from: profiles.get(actorOf(row) ?? 0) ?? null,
      topic: (actorOf(row) === null && row.topic) || null,
      detail: row.detail,
      at: isoInstant(row.createdAt),
      read: row.readAt !== null,
    });
    return { notifications: page.map(present), nextCursor };
  },

  // What arrived after the list was fetched has not been seen, and stays unread.
  async '/user/notifications/read'({ app, member, input }) {
    const newestSeen = readPosition(input.through, 'through');
    const unread = NotificationRow.query(app.db).where({ memberId: member.id }).whereNull('readAt');
    whereOlder(unread, 'id', { ...newestSeen, id: newestSeen.id + 1 });
    await unread.patch({ readAt: app.now() });
    return {};
  },

  async '/user/visitors'({ app, member, input }) {
    const rows = await findVisitors(app, member, pageAfter(input.cursor));
    const { page, nextCursor } = cutPage(rows, PAGE_SIZE, (row) => row);
    const ids = page.map(({ id }) => id);
    const profiles = await profilesById(app, member, ids);
    const visitors = page.flatMap(({ id, createdAt }) => {
      const profile = profiles.get(id);
      return profile ? { profile, at: isoInstant(createdAt) } : [];
    });
    return { visitors, nextCursor };
  },
} satisfies Routes;
