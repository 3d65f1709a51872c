import type { Knex } from 'knex';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '#api/features/members/model.ts';
import { withInteractions, type Interactions } from './interactions.ts';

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
  'officeRunAt',
  'contactsAgreedAt',
  'verification',
  'emailConfirmedAt',
  'phoneConfirmedAt',
] as const;

/** As much of a member as it takes to show them to another. */
export type ShownMember = Pick<Member, (typeof COLUMNS)[number]>;

export interface Shown {
  member: ShownMember;
  interactions: Interactions;
}

const read = withInteractions<ShownMember>(COLUMNS);

/** In the order of `ids`, without those who have been deleted. */
export async function readShown(
  scope: Scope,
  viewer: Member,
  ids: number[],
  onlyIf?: Knex.QueryBuilder,
): Promise<Shown[]> {
  const rows = await read(scope, viewer, ids, onlyIf);
  return ids
    .flatMap((id) => rows.find((row) => row.id === id) ?? [])
    .map((row) => ({ member: Member.fromDatabaseJson(row), interactions: row }));
}
