import type { Selection } from '#shared/contracts/calls/directory.ts';
import { MOST_SELECTED } from '#shared/domain/office.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '../members/model.ts';
import { currentIndex } from '../members/search-index/follow.ts';
import type { IdSet } from '#shared/domain/ids/id-set.ts';
import { selectMembers } from './queries.ts';

const idsOf = ({ db }: Scope, publicIds: string[]) =>
  Member.query(db).whereIn('publicId', publicIds).pluck('id');

/** Those whom staff have ticked, or whom a list's filters find. An id that no one has is left out. */
export async function selectedMembers(scope: Scope, selection: Selection): Promise<IdSet> {
  const { userIds, filters, exceptIds = [] } = selection;
  if (userIds && filters) throw invalidField('filters', 'invalid');
  if (!userIds && !filters) throw invalidField('userIds', 'required');
  const selected = filters
    ? (await selectMembers(scope, filters)).selection.all()
    : (await currentIndex(scope)).everyone.among(await idsOf(scope, userIds ?? []));
  selected.deleteAll(await idsOf(scope, exceptIds));
  if (selected.size() > MOST_SELECTED) {
    throw invalidField('filters', (t) =>
      t('api-errors:tooManySelected', { most: MOST_SELECTED.toLocaleString('en-IN') }),
    );
  }
  return selected;
}

/** Lowest first. */
export const selectedIds = async (scope: Scope, selection: Selection) =>
  (await selectedMembers(scope, selection)).idsBetween();
