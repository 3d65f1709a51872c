import { placesFor, selectRows } from '#api/platform/db/select-rows.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Interest, PhotoRequest } from './pairs.ts';

type Someone = { id: number };

/** What has passed between a viewer and one other member. */
export interface Dealings {
  sent?: Pick<Interest, 'state' | 'createdAt'>;
  received?: Pick<Interest, 'state' | 'createdAt'>;
  photoRequest?: { state: PhotoRequest['answer'] };
  favourite?: object;
}

/** Gives the function that says what has passed between `viewer` and each of `others`. */
export async function dealingsOf({ db }: Scope, viewer: Someone, others: Someone[]) {
  const ids = others.map(({ id }) => id);
  const byViewer = `byId = ? and memberId in (${placesFor(ids)})`;
  const toViewer = `memberId = ? and byId in (${placesFor(ids)})`;
  const selects = [
    `select 'sent' as kind, memberId as otherId, state, createdAt from interests where ${byViewer}`,
    `select 'received', byId, state, createdAt from interests where ${toViewer}`,
    `select 'photoRequest', memberId, answer, createdAt from photo_requests where ${byViewer}`,
    `select 'favourite', memberId, null, createdAt from favourites where ${byViewer}`,
  ];
  const rows = await selectRows<{ kind: keyof Dealings; otherId: number }>(
    db,
    selects.join(' union all '),
    selects.flatMap(() => [viewer.id, ...ids]),
  );
  return ({ id }: Someone): Dealings =>
    Object.fromEntries(rows.filter(({ otherId }) => otherId === id).map((row) => [row.kind, row]));
}

export const dealingsWith = async (scope: Scope, viewer: Someone, other: Someone) =>
  (await dealingsOf(scope, viewer, [other]))(other);
