import { allOf, anyOf } from '#shared/domain/ids/combine.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import { memberState } from '#shared/domain/member-state.ts';
import type { FoundRows } from '#shared/domain/names/search/found-rows.ts';
import { keysHeld } from '#shared/profile/keys.ts';
import { selectRows } from '#api/platform/db/select-rows.ts';
import type { Scope } from '#api/platform/services.ts';
import { codesReaching, MOON_CODES } from '#api/domain/horoscope/moon-code.ts';
import { roleOf } from '#api/domain/horoscope/roles.ts';
import { gendersSeenBy } from '../members/eligibility.ts';
import type { Member } from '../members/model.ts';
import { keepByProfile } from '../members/search-index/field-filters.ts';
import { currentIndex } from '../members/search-index/follow.ts';
import type { SearchIndex } from '../members/search-index/search-index.ts';
import { Selection } from '../members/search-index/selection.ts';
import { BLOCKED_EITHER_WAY } from '../relations/browsing/blocks.ts';
import { ProfileView } from '../relations/browsing/models.ts';
import { photosOpenedTo } from '../relations/browsing/photo-access.ts';
import { familyOf, gendersOpenTo } from '../relations/browsing/visibility.ts';
import { checkFilters, type Filters } from './filters.ts';
import { idIfProfileNumber } from '#api/features/members/merged.ts';

/** Those whom a member's filters find. It includes `hiddenFrom` them until they are dropped. */
export interface Found {
  index: SearchIndex;
  selection: Selection;
  /** If a name was typed: those who have it, by how well. They may not be in the selection. */
  named?: FoundRows;
}

/** Keeps those whose horoscope is sure of `minimum` points with the viewer's. */
function keepByPoints({ index, selection }: Found, viewer: Member, minimum: number) {
  const { moon } = index.numbers;
  const own = Math.max(0, moon.valueAt(viewer.id));
  const { gender } = index.texts;
  // By the gender's code, and then the moon's.
  const reaches = gender.texts.map((text) => {
    const other = gendersSeenBy(viewer).find((each) => each === text);
    const table = new Uint8Array(MOON_CODES);
    for (const code of other ? codesReaching(roleOf(viewer.details, other), own, minimum) : [])
      table[code] = 1;
    return table;
  });
  selection.drop(moon.blank);
  selection.keepWhere((id) => reaches[gender.codes[id] ?? 0]?.[moon.valueAt(id)] === 1);
}

/** The filters whose meaning depends on who is asking. */
export async function keepForViewer(scope: Scope, viewer: Member, found: Found, filters: Filters) {
  const { texts, names } = found.index;
  const { selection } = found;
  if (filters.minPoints) keepByPoints(found, viewer, filters.minPoints);
  if (filters.notMyGotra) selection.drop(texts.gotra.holding(keysHeld(viewer.details, 'gotra')));
  if (filters.notMyRelatives) {
    selection.dropEach(names.withSurname(viewer.details.familyDetails?.relatedSurnames ?? ''));
  }
  if (filters.notViewed) {
    selection.dropEach(
      await ProfileView.knexTable(scope.db).where({ byId: viewer.id }).pluck('memberId'),
    );
  }
  if (filters.hasPhoto) {
    // A card does not say whether there are photos behind "on request", so nor may this.
    const opened = IdSet.of(await photosOpenedTo(scope, viewer));
    const onRequest = allOf([opened, texts.photosFor.holding(['onRequest'])]);
    selection.keep(anyOf([texts.photosFor.holding(['approvedMembers']), onRequest]));
  }
}

/** Applies a member's filters, or throws the reason why one cannot be applied. */
export async function selectFor(scope: Scope, viewer: Member, filters: Filters): Promise<Found> {
  checkFilters(scope, viewer, filters);
  const index = await currentIndex(scope, viewer);
  const selection = new Selection(index.texts.listedAs.holding(gendersOpenTo(viewer)));
  selection.dropEach(familyOf(viewer));
  const found: Found = { index, selection };

  const searcher = memberState(viewer, scope.now()) === 'active' ? 'member' : 'pending';
  await keepByProfile(scope, index, selection, filters, searcher);
  await keepForViewer(scope, viewer, found, filters);
  // Last, because it is the test that fewest fail.
  selection.keepInRange(index.numbers.paidUntil, { min: scope.now() + 1 });

  if (!filters.fullName) return found;
  const id = await idIfProfileNumber(scope, filters.fullName);
  if (id === undefined) return { ...found, named: index.names.find(filters.fullName) };
  selection.keepOnly([id]);
  return found;
}

const HIDDEN = `${BLOCKED_EITHER_WAY} union all select memberId from dismissals where byId = ?`;

/** The index knows nothing of pairs, so blocks and "Not interested" are read from the database. */
export async function hiddenFrom({ db }: Scope, { id }: Member) {
  const rows = await selectRows<{ memberId: number }>(db, HIDDEN, [id, id, id]);
  return rows.map(({ memberId }) => memberId);
}

/** Everyone whom the filters find and the viewer may see, in no order. */
export async function candidates(scope: Scope, viewer: Member, filters: Filters) {
  const { index, selection, named } = await selectFor(scope, viewer, filters);
  selection.dropEach(await hiddenFrom(scope, viewer));
  if (named) selection.keep(named.upTo());
  return { index, selection };
}
