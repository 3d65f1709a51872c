import type { MemberNews, NotificationKind } from '#shared/domain/staying-in-touch.ts';
import type { Scope } from '#api/platform/services.ts';

// Any feature may call these, so they depend on none. `activity` decides what is shown.

export interface NotificationRow {
  id: number;
  memberId: number;
  kind: NotificationKind;
  /** A member has one notification of each kind on each topic. */
  topic: string;
  /** It is shown only while this member may be seen. */
  aboutId: number | null;
  detail: string | null;
  createdAt: number;
  readAt: number | null;
}

export const notifications = ({ db }: Scope) => db<NotificationRow>('notifications');

interface Someone {
  id: number;
}

type News =
  | { kind: MemberNews; about: Someone }
  /** `topic` is the saved search's id, `detail` its name, and `about` the newest match. */
  | { kind: 'newMatches'; topic: string; detail: string; about: Someone }
  /** `detail` is the membership's last day, as YYYY-MM-DD. */
  | { kind: 'renewalDue' | 'membershipEnded'; detail: string }
  /** `topic` is the refund's id, and `detail` the amount as it is shown. */
  | { kind: 'refunded'; topic: string; detail: string }
  /** `topic` is the notice's id, and `detail` its title in the member's language. */
  | { kind: 'notice'; topic: string; detail: string };

type Subject = { kind: NotificationKind; topic?: string; about?: Someone };

const keyOf = (to: Someone, { kind, topic, about }: Subject) => ({
  memberId: to.id,
  kind,
  topic: topic ?? String(about?.id ?? ''),
});

/** Pass the transaction of the change. The same news again replaces the old, and is unread. */
export async function notify(scope: Scope, to: Someone, news: News): Promise<void> {
  await notifications(scope)
    .insert({
      ...keyOf(to, news),
      aboutId: 'about' in news ? news.about.id : null,
      detail: 'detail' in news ? news.detail : null,
      createdAt: scope.now(),
      readAt: null,
    })
    .onConflict(['memberId', 'kind', 'topic'])
    .merge(['aboutId', 'detail', 'createdAt', 'readAt']);
}

/** Takes back news that is no longer true, or that the member has acted on. */
export async function retract(scope: Scope, to: Someone, subject: Subject): Promise<void> {
  await notifications(scope).where(keyOf(to, subject)).delete();
}
