import type { Condition } from '#api/platform/db/select-rows.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '#api/features/members/model.ts';
import { REVISION } from '#api/features/members/search-index/columns.ts';
import { withInteractions, type Interactions } from './interactions.ts';

const COLUMNS = [
  'id',
  'publicId',
  'status',
  'lookingFor',
  'shownPhotos',
  'photoVisibility',
  'photosHiddenAt',
  'contactVisibility',
  'officeRunAt',
  'phones',
  'contactsAgreedAt',
  'verification',
  'emailConfirmedAt',
  'phoneConfirmedAt',
  'shownMobileNumber',
] as const;

/** As much of a member as it takes to show them to another. */
export type ShownMember = Pick<Member, 'details' | (typeof COLUMNS)[number]>;

export interface Shown {
  member: ShownMember;
  interactions: Interactions;
}

// An entry of another revision may lack a field that cards now show.
const read = withInteractions<ShownMember>(
  [...COLUMNS, 'coalesce(entry.card, details) as details'],
  `members left join index_entries as entry
    on entry.memberId = members.id and entry.revision = ${REVISION}`,
);

/** In the order of `ids`, without those who have been deleted. Details may be only a card's. */
export async function readShown(
  scope: Scope,
  viewer: Member,
  ids: number[],
  onlyIf?: Condition,
): Promise<Shown[]> {
  const rows = await read(scope, viewer, ids, onlyIf);
  return ids
    .flatMap((id) => rows.find((row) => row.id === id) ?? [])
    .map((row) => ({ member: Member.fromDatabaseJson(row), interactions: row }));
}
