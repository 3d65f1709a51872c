import type {
  DeskFamily,
  DeskMatch,
  DeskProfile,
  UsualFilters,
} from '#shared/contracts/records/introduction.ts';
import type { Input } from '#shared/contracts/table.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Scope } from '#api/platform/services.ts';
import { foundByBox } from '../directory/search-box.ts';
import { detailsForMembers } from '../members/contact-finder.ts';
import { ageOf } from '../members/details.ts';
import type { Member } from '../members/model.ts';
import { mainPhoneOf } from '../members/numbers.ts';
import { isOfficeRun } from '../members/office-run.ts';
import { presentShownDetails } from '../members/present-details.ts';
import { keepByProfile } from '../members/search-index/field-filters.ts';
import { currentIndex } from '../members/search-index/follow.ts';
import { Selection } from '../members/search-index/selection.ts';
import { membersByIds } from '../members/store.ts';
import { visiblePhotos } from '../relations/browsing/photo-access.ts';
import { presentPhotos } from '../relations/browsing/present.ts';
import { checkComparable } from '../search/filters.ts';
import { countMatches } from '../search/matching/musts.ts';
import { pageOfMatches } from '../search/matching/page.ts';
import { fitOf } from '../search/matching/present.ts';
import { startMatching } from '../search/matching/rank.ts';
import { keepForViewer } from '../search/select.ts';
import {
  barredIds,
  gapsOf,
  gapsOfReader,
  gendersMatchedWith,
  mayBeShownIn,
} from './eligibility.ts';
import { introductionsBetween, introductionsOf, sideOf } from './model.ts';
import { usualFilters } from './usual-filters.ts';

type Query = Input<'/admin/user/matches'>;

async function deskCandidates(scope: Scope, member: Member, query: Query) {
  checkComparable(member, query);
  const index = await currentIndex(scope);
  const { deskAs, officeRun, hasPhoto } = index.texts;
  const selection = new Selection(deskAs.holding(gendersMatchedWith(member)));
  selection.dropEach(await barredIds(scope, member));

  if (query.fullName) selection.keep(await foundByBox(scope, index, query.fullName));
  if (query.hasPhoto) selection.keep(hasPhoto.holding(['true']));
  if (query.notViewed) {
    const introductions = await introductionsOf(scope, member);
    selection.dropEach(introductions.map((row) => sideOf(row, member).partnerId));
  }
  await keepByProfile(scope, index, selection, query, 'staff');
  await keepForViewer(scope, member, { index, selection }, { ...query, hasPhoto: null });

  const isReady = mayBeShownIn(index, scope.now());
  const withUnready = !query.readyOnly && !query.forFamily;
  selection.keepWhere((id) => (withUnready && officeRun.textAt(id) === 'true') || isReady(id));
  return { index, selection };
}

/** Leaves out a filter with which no one could be introduced, as may well be in a small bureau. */
async function filtersToStartFrom(scope: Scope, member: Member): Promise<UsualFilters> {
  let filters: UsualFilters = {};
  for (const filter of usualFilters(member.details, scope.now())) {
    const query = { ...filters, ...filter, userId: member.publicId, readyOnly: true };
    const found = await deskCandidates(scope, member, query);
    if ((await countMatches(await startMatching(scope, member, found))) > 0) {
      filters = { ...filters, ...filter };
    }
  }
  return filters;
}

function presentDeskProfile(scope: Scope, member: Member, forFamily: boolean): DeskProfile {
  const shownPhotos = member.photoVisibility === 'onRequest' ? [] : visiblePhotos(member);
  return {
    id: member.publicId,
    _id: member.publicId,
    profileNumber: profileNumber(member.id),
    oldNumber: member.oldNumber,
    status: member.status,
    age: ageOf(member.details, scope.now()),
    userDetails: presentShownDetails(detailsForMembers(member), 'page'),
    photoDetails: presentPhotos(forFamily ? shownPhotos : member.photos),
    officeRun: isOfficeRun(member),
    gaps: gapsOf(scope, member),
  };
}

const presentFamily = (scope: Scope, member: Member): DeskFamily => ({
  ...presentDeskProfile(scope, member, false),
  gaps: gapsOfReader(scope, member),
  phone: mainPhoneOf(member),
  language: member.language,
});

export async function deskMatches(scope: Scope, member: Member, query: Query) {
  const found = await deskCandidates(scope, member, query);
  const { matches, page } = await pageOfMatches(scope, member, found, query.cursor);
  const ids = matches.map(({ memberId }) => memberId);
  const others = await membersByIds(scope, ids);
  const introductions = await introductionsBetween(scope, member, ids);

  const userData = matches.flatMap((match): DeskMatch[] => {
    const other = others.find(({ id }) => id === match.memberId);
    if (!other) return [];
    const introduction = introductions.find((row) => sideOf(row, member).partnerId === other.id);
    return [
      {
        ...presentDeskProfile(scope, other, query.forFamily ?? false),
        fit: fitOf(found.index, member, other, match),
        stage: introduction?.stage ?? null,
      },
    ];
  });
  // Members who fill in their own preferences leave one blank on purpose.
  const needsStart = !query.cursor && (isOfficeRun(member) || page.used.length === 0);
  return {
    ...page,
    userData,
    member: presentFamily(scope, member),
    usualFilters: needsStart ? await filtersToStartFrom(scope, member) : {},
  };
}
