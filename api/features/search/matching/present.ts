import type { Compatibility, Fit } from '#shared/contracts/records/compatibility.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { RankedPreference } from '#shared/domain/preferences/fields.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { presentProfile } from '#api/features/relations/browsing/present.ts';
import { readShown, type ShownMember } from '#api/features/relations/browsing/shown-member.ts';
import { compareHoroscopes } from '#api/domain/horoscope/compare.ts';
import { moonCode, pointsOfCodes } from '#api/domain/horoscope/moon-code.ts';
import { roleBetween } from '#api/domain/horoscope/roles.ts';
import { dayCode } from '#api/features/members/codes.ts';
import { searchFactsOf } from '#api/features/members/listing.ts';
import type { Member } from '#api/features/members/model.ts';
import { wishesOf } from '#api/features/members/wishes.ts';
import { checksOf } from './fit.ts';
import type { RankedMatch } from './rank.ts';

/** No card shows these and no search filters by them, so a verdict on a card would give them away. */
const FOR_THE_PAGE_ONLY: RankedPreference[] = ['PPDiet', 'PPMangal'];

export async function presentMatches(scope: Scope, viewer: Member, matches: RankedMatch[]) {
  const byId = new Map(matches.map((match) => [match.memberId, match]));
  const shown = await readShown(scope, viewer, [...byId.keys()]);
  const ownMoon = moonCode(viewer.details);

  function fitOf({ id, details }: ShownMember): Fit {
    const { youMeet, theyMeet, moon } = found(byId.get(id));
    const role = roleBetween(viewer.details, details);
    return {
      youMeet: {
        met: youMeet.filter(({ verdict }) => verdict === 'met').length,
        of: youMeet.length,
      },
      theyMeet: theyMeet.filter(({ preference }) => !FOR_THE_PAGE_ONLY.includes(preference)),
      points: ownMoon === null || moon === null ? null : pointsOfCodes(role, ownMoon, moon),
    };
  }

  return shown.map((each) => ({ ...presentProfile(scope, viewer, each), fit: fitOf(each.member) }));
}

/** It lists the member's preferences, so the caller must count it as a view of their page. */
export function presentCompatibility(scope: Scope, viewer: Member, member: Member): Compatibility {
  const today = dayCode(dayInIndia(scope.now()));
  const explain = ({ details: wisher }: Member, { details: other }: Member) =>
    checksOf(wishesOf(wisher), found(searchFactsOf(other)), today).map((check) => ({
      ...check,
      wanted: wisher.partnerpreferences?.[check.preference] ?? '',
    }));
  return {
    youMeet: explain(member, viewer),
    theyMeet: explain(viewer, member),
    ...compareHoroscopes(viewer.details, member.details),
  };
}
