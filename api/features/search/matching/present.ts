import type { Compatibility, Fit } from '#shared/contracts/records/compatibility.ts';
import { countOf } from '#shared/domain/preferences/share-met.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { presentProfile } from '#api/features/relations/browsing/present.ts';
import type { ShownMember } from '#api/features/relations/browsing/shown-member.ts';
import { compareHoroscopes } from '#api/domain/horoscope/compare.ts';
import { pointsOfCodes } from '#api/domain/horoscope/moon-code.ts';
import { roleBetween } from '#api/domain/horoscope/roles.ts';
import { readPreferences } from '#api/domain/preferences/read.ts';
import type { Member } from '#api/features/members/model.ts';
import { currentIndex } from '#api/features/members/search-index/follow.ts';
import { readVisible } from '../cards.ts';
import { checksOf, startJudging, type Judging } from './judge.ts';
import type { Match } from './rank.ts';
import { detailsForMembers } from '#api/features/members/contact-finder.ts';

export async function presentMatches(
  scope: Scope,
  viewer: Member,
  { index }: Judging,
  matches: Match[],
) {
  const byId = new Map(matches.map((match) => [match.memberId, match]));
  const shown = await readVisible(scope, viewer, [...byId.keys()]);
  const ownMoon = index.numbers.moon.valueAt(viewer.id);

  function fitOf({ id, details }: ShownMember): Fit {
    const { youMeet, theyMeet } = found(byId.get(id));
    const moon = index.numbers.moon.valueAt(id);
    const role = roleBetween(viewer.details, details);
    const points = ownMoon < 0 || moon < 0 ? null : pointsOfCodes(role, ownMoon, moon);
    return { youMeet: countOf(youMeet), theyMeet, points };
  }

  return shown.map((each) => ({ ...presentProfile(scope, viewer, each), fit: fitOf(each.member) }));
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
