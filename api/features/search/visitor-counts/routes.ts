import { HOUR } from '#shared/domain/calendar.ts';
import { networkOf } from '#api/platform/http/network.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import type { Routes } from '../../access/handlers.ts';
import { answerVisitor } from './answer.ts';
import { filtersOf } from './question.ts';

/** By network address, which a mobile network shares among many. */
const QUESTIONS: Limit = { name: 'visitorCount', most: 300, per: HOUR };

export const visitorCountRoutes = {
  async '/visitorCount'({ app, input, origin }) {
    await spendInBlocks(app, QUESTIONS, networkOf(origin.address));
    return { atLeast: await answerVisitor(app, input.gender, await filtersOf(app, input)) };
  },
} satisfies Routes;
