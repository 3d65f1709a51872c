import type { Scope } from '#api/platform/services.ts';
import { mayBrowse } from '#api/features/members/eligibility.ts';
import { readShownRows } from '#api/features/relations/browsing/filtered-page.ts';
import { mayConnect } from '#api/features/relations/browsing/interest-status.ts';
import type { Position } from '#api/features/relations/browsing/position.ts';
import { visibleIds } from '#api/features/relations/browsing/visibility.ts';
import type { Member } from '#api/features/members/model.ts';
import { entryOf } from '#api/features/notifications/events.ts';
import { notificationOf, NotificationRow, type News } from '#api/features/notifications/store.ts';

/** News of other members is for those who can open the page that it leads to. */
function mayFollow(scope: Scope, member: Member, { kind }: NotificationRow) {
  return kind === 'newMatches' ? mayBrowse(member, scope.now()) : mayConnect(member, scope.now());
}

function isStillTrue(scope: Scope, member: Member, row: Readonly<NotificationRow>) {
  const entry = entryOf(row);
  return !('formerAddress' in entry) && entry.isTrue({ ...row, member, now: scope.now() });
}

async function withoutHidden(scope: Scope, member: Member, rows: NotificationRow[]) {
  const open = rows
    .filter((row) => isStillTrue(scope, member, row))
    .filter((row) => row.aboutId === null || mayFollow(scope, member, row));
  const others = open.flatMap(({ aboutId }) => aboutId ?? []);
  const visible = new Set(others.length > 0 ? await visibleIds(scope, member, others) : []);
  return open.filter(({ aboutId }) => aboutId === null || visible.has(aboutId));
}

export async function isShown(scope: Scope, member: Member, news: News): Promise<boolean> {
  const rows = await notificationOf(scope, member, news);
  return (await withoutHidden(scope, member, rows)).length > 0;
}

interface Wanted {
  limit: number;
  unread?: boolean;
  after?: Position;
}

/** Newest first, without those no longer true, or about anyone whom the member may not see now. */
export const shownNotifications = (scope: Scope, member: Member, wanted: Wanted) =>
  readShownRows(
    {
      rows: () =>
        NotificationRow.knexTable(scope.db).where({
          memberId: member.id,
          ...(wanted.unread && { readAt: null }),
        }),
      idColumn: 'id',
      shown: (rows: NotificationRow[]) => withoutHidden(scope, member, rows),
    },
    wanted,
  );
