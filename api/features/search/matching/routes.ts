import { MINUTE } from '#shared/domain/calendar.ts';
import { placeOfQuarter } from '#shared/domain/horoscope/quarters.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { countProfileView } from '#api/features/relations/browsing/daily-limits.ts';
import { visibleMember } from '#api/features/relations/browsing/visibility.ts';
import { birthInstants } from '#api/domain/horoscope/birth-instants.ts';
import { placesOf, stepsAtBirth } from '#api/domain/horoscope/chart.ts';
import { moonLongitude } from '#api/domain/horoscope/moon.ts';
import { quarterOf, stepAt } from '#api/domain/horoscope/score.ts';
import { candidates } from '../select.ts';
import { countMatches } from './musts.ts';
import { pageOfMatches } from './page.ts';
import { presentCompatibility, presentMatches } from './present.ts';
import { startMatching } from './rank.ts';

const MATCHES: Limit = { name: 'matches', most: 600, per: MINUTE };
const COUNTS: Limit = { name: 'matchCount', most: 240, per: MINUTE };

export const matchingRoutes = {
  async '/user/matches'({ app, member, input }) {
    await spendInBlocks(app, MATCHES, member.id);
    const found = await candidates(app, member, input);
    const { matches, page } = await pageOfMatches(app, member, found, input.cursor);
    return { userData: await presentMatches(app, member, found.index, matches), ...page };
  },

  async '/user/matchCount'({ app, member, input }) {
    await spendInBlocks(app, COUNTS, member.id);
    const found = await candidates(app, member, input);
    return { count: await countMatches(await startMatching(app, member, found)) };
  },

  async '/user/compatibility'({ app, member: viewer, input }) {
    const member = await visibleMember(app, viewer, input.userId);
    await countProfileView(app, viewer, member);
    return presentCompatibility(app, viewer, member);
  },

  '/user/horoscope'({ input: { dateOfBirth, timeOfBirth, timeZone } }) {
    const [born] = birthInstants(dateOfBirth, timeOfBirth ?? '12:00', timeZone);
    const longitude = moonLongitude(born);
    const possible = placesOf(stepsAtBirth(dateOfBirth, timeOfBirth, timeZone));
    return {
      moonLongitude: longitude,
      ...placeOfQuarter(quarterOf(stepAt(longitude))),
      ...(possible.length > 1 && { possible }),
    };
  },
} satisfies Routes;
