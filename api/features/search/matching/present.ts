import type { Compatibility, Fit } from '#shared/contracts/records/compatibility.ts';
import { countOf } from '#shared/domain/preferences/share-met.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { presentProfile } from '#api/features/relations/browsing/present.ts';
import type { ShownMember } from '#api/features/members/card-details.ts';
import { compareHoroscopes } from '#api/domain/horoscope/compare.ts';
import { pointsOfCodes } from '#api/domain/horoscope/moon-code.ts';
import { roleBetween } from '#api/domain/horoscope/roles.ts';
import { readPreferences } from '#api/domain/preferences/read.ts';
import type { Member } from '#api/features/members/model.ts';
import { currentIndex } from '#api/features/members/search-index/follow.ts';
import type { SearchIndex } from '#api/features/members/search-index/search-index.ts';
import { readVisible } from '../cards.ts';
import { checksOf, startJudging } from './judge.ts';
import type { Match } from './rank.ts';
import { detailsForMembers } from '#api/features/members/contact-finder.ts';

export function fitOf(index: SearchIndex, viewer: Member, other: ShownMember, match: Match): Fit {
  const { moon } = index.numbers;
  const [own, theirs] = [moon.valueAt(viewer.id), moon.valueAt(other.id)];
  const role = roleBetween(viewer.details, other.details);
  const points = own < 0 || theirs < 0 ? null : pointsOfCodes(role, own, theirs);
  return { youMeet: countOf(match.youMeet), theyMeet: match.theyMeet, points };
}

export async function presentMatches(
  scope: Scope,
  viewer: Member,
  index: SearchIndex,
  matches: Match[],
) {
  const byId = new Map(matches.map((match) => [match.memberId, match]));
  const shown = await readVisible(scope, viewer, [...byId.keys()]);
  return shown.map((each) => ({
    ...presentProfile(scope, viewer, each),
    fit: fitOf(index, viewer, each.member, found(byId.get(each.member.id))),
  }));
}

/** It lists the member's preferences, so the caller must count it as a view of their page. */
export async function presentCompatibility(
  scope: Scope,
  viewer: Member,
  member: Member,
): Promise<Compatibility> {
  const judging = await startJudging(scope, await currentIndex(scope, viewer), scope.now());
  const explain = (wisher: Member, other: Member) =>
    checksOf(judging, wisher.id, other.id).map((check) => ({
      ...check,
      wanted: detailsForMembers(wisher).partnerpreferences?.[check.preference] ?? '',
    }));
  return {
    youMeet: explain(member, viewer),
    theyMeet: explain(viewer, member),
    musts: readPreferences(viewer.details).musts,
    ...compareHoroscopes(viewer.details, member.details),
  };
}
