import { MINUTE } from '#shared/domain/calendar.ts';
import { placeOfQuarter } from '#shared/domain/horoscope/quarters.ts';
import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { countProfileView } from '#api/features/relations/browsing/daily-limits.ts';
import { visibleMember } from '#api/features/relations/browsing/visibility.ts';
import { birthInstants } from '#api/domain/horoscope/birth-instants.ts';
import { placesOf, stepsAtBirth } from '#api/domain/horoscope/chart.ts';
import { moonLongitude } from '#api/domain/horoscope/moon.ts';
import { quarterOf, stepAt } from '#api/domain/horoscope/score.ts';
import { readPreferences } from '#api/domain/preferences/read.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { blockingMusts, countMatches, mustsOf } from './musts.ts';
import { presentCompatibility, presentMatches } from './present.ts';
import { rankMatches, startMatching } from './rank.ts';

const MATCHES: Limit = { name: 'matches', most: 600, per: MINUTE };
const COUNTS: Limit = { name: 'matchCount', most: 240, per: MINUTE };

export const matchingRoutes = {
  async '/user/matches'({ app, member, input }) {
    await spendInBlocks(app, MATCHES, member.id);
    const after = input.cursor ? readCursor(app, input.cursor) : undefined;
    const asOf = after?.asOf ?? app.now();
    const matching = await startMatching(app, member, input, asOf);
    const { matches, last } = await rankMatches(matching, SEARCH_PAGE_SIZE, after);
    return {
      userData: await presentMatches(app, member, matching, matches),
      hasMore: last !== undefined,
      nextCursor: last ? writeCursor(app, { ...last, asOf }) : null,
      used: matching.wishes.map(([preference]) => preference),
      unread: readPreferences(member.details).unread,
      musts: mustsOf(matching),
      blocking: after || matches.length > 0 ? null : await blockingMusts(matching),
    };
  },

  async '/user/matchCount'({ app, member, input }) {
    await spendInBlocks(app, COUNTS, member.id);
    return { count: await countMatches(await startMatching(app, member, input)) };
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
