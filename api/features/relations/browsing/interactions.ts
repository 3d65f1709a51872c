import { memoize } from '#shared/domain/memoize.ts';
import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import { selectRowsTogether } from '#api/platform/db/select-rows-together.ts';
import type { Condition } from '#api/platform/db/select-rows.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Someone } from '#api/features/members/model.ts';
import type { Interest } from '../interests/model.ts';
import type { PhotoRequest } from './models.ts';

/** The interests, photo request, favourite and dismissal between a viewer and one other member. */
export interface Interactions {
  sent: Interest['state'] | null;
  sentAt: number | null;
  received: Interest['state'] | null;
  photoRequest: PhotoRequest['answer'] | null;
  favouriteSince: number | null;
  dismissedAt: number | null;
}

export const NO_INTERACTIONS: Interactions = {
  sent: null,
  sentAt: null,
  received: null,
  photoRequest: null,
  favouriteSince: null,
  dismissedAt: null,
};

/** A page, and the one who shows that there is another. */
const PLACES = Array.from({ length: SEARCH_PAGE_SIZE + 1 }, () => '?');

/**
 * Makes a reader of members' `columns` and the viewer's interactions with them, one query a page.
 * If it is given `onlyIf`, it reads only the members who meet it.
 */
export function withInteractions<Row>(columns: readonly string[], from = 'members') {
  // Statements are looked up by their text, and a new string would have to be hashed each time.
  const sqlWith = memoize(
    (condition) => `
    select ${columns.join()}, sent.state as sent, sent.createdAt as sentAt,
      received.state as received, asked.answer as photoRequest, kept.createdAt as favouriteSince,
      dismissed.createdAt as dismissedAt
    from ${from}
    left join interests as sent on sent.byId = ? and sent.memberId = members.id
    left join interests as received on received.memberId = ? and received.byId = members.id
    left join photo_requests as asked on asked.byId = ? and asked.memberId = members.id
    left join favourites as kept on kept.byId = ? and kept.memberId = members.id
    left join dismissals as dismissed on dismissed.byId = ? and dismissed.memberId = members.id
    where members.id in (${PLACES.join()}) and ${condition}`,
  );

  return async ({ db }: Scope, { id }: Someone, ids: number[], onlyIf?: Condition) => {
    const [condition, last] = onlyIf ?? ['true', []];
    const query = sqlWith(condition);
    const rows: (Row & Interactions)[] = [];
    for (let start = 0; start < ids.length; start += PLACES.length) {
      const page = PLACES.map((_, place) => ids[start + place] ?? 0);
      const values = [id, id, id, id, id, ...page, ...last];
      rows.push(...(await selectRowsTogether<Row & Interactions>(db, query, values)));
    }
    return rows;
  };
}

const interactionsAmong = withInteractions<{ id: number }>(['id']);

export const interactionsWith = async (scope: Scope, viewer: Someone, other: Someone) =>
  (await interactionsAmong(scope, viewer, [other.id]))[0] ?? NO_INTERACTIONS;
