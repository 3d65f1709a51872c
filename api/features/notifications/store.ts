import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Someone } from '#api/features/members/model.ts';
import type { ListedKind } from './events.ts';

// `tell` adds these rows, and `activity` decides which are shown.

export interface NotificationRow {
  id: number;
  memberId: number;
  kind: ListedKind;
  /** A member has one notification of each kind on each topic. */
  topic: string;
  /** It is shown only while this member may be seen. */
  aboutId: number | null;
  detail: string | null;
  createdAt: number;
  readAt: number | null;
}

export const NotificationRow: Table<NotificationRow> = defineTable('notifications', {
  cascade: ['memberId', 'aboutId'],
  async download({ db }, { id }) {
    const told = await NotificationRow.query(db).where({ memberId: id }).orderBy('createdAt');
    const notifications = told.map(({ kind, detail, createdAt, readAt }) => ({
      kind,
      detail,
      at: isoInstant(createdAt),
      readAt: isoInstant(readAt),
    }));
    return { notifications };
  },
  evidence: { notifications: true },
  movedByMerge: ['memberId'],
});

export interface News {
  kind: ListedKind;
  topic?: string;
  aboutId?: number;
  detail?: string;
}

const keyOf = (to: Someone, { kind, topic, aboutId }: News) => ({
  memberId: to.id,
  kind,
  topic: topic ?? String(aboutId ?? ''),
});

export const notificationOf = (scope: Scope, to: Someone, news: News) =>
  NotificationRow.query(scope.db).where(keyOf(to, news));

/** The same news again replaces the old, and is unread. */
export async function addNotification(scope: Scope, to: Someone, news: News): Promise<void> {
  await NotificationRow.query(scope.db)
    .insert({
      ...keyOf(to, news),
      aboutId: news.aboutId ?? null,
      detail: news.detail ?? null,
      createdAt: scope.now(),
      readAt: null,
    })
    .onConflict(['memberId', 'kind', 'topic'])
    .merge(['aboutId', 'detail', 'createdAt', 'readAt']);
}

/** Takes back news that is no longer true, or that the member has acted on. */
export async function retract(scope: Scope, to: Someone, news: News): Promise<void> {
  await notificationOf(scope, to, news).delete();
}
