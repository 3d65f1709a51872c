import { placesFor, selectRows } from '#api/platform/db/select-rows.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '../members/model.ts';

const COLUMNS = [
  'id',
  'publicId',
  'status',
  'details',
  'lookingFor',
  'shownPhotos',
  'photoVisibility',
  'photosHiddenAt',
  'contactVisibility',
  'verification',
  'emailConfirmedAt',
  'phoneConfirmedAt',
] as const;

/** As much of a member as it takes to show them to another. */
export type ShownMember = Pick<Member, (typeof COLUMNS)[number]>;

/** In the order of `ids`, without those who have been deleted. */
export async function shownMembers({ db }: Scope, ids: number[]): Promise<ShownMember[]> {
  if (ids.length === 0) return [];
  const sql = `select ${COLUMNS.join()} from members where id in (${placesFor(ids)})`;
  const members = (await selectRows<object>(db, sql, ids)).map((row) =>
    Member.fromDatabaseJson(row),
  );
  return ids.flatMap((id) => members.find((member) => member.id === id) ?? []);
}
