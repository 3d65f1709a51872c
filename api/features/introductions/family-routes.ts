import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { unlessFull } from '#api/platform/full-disk.ts';
import { found } from '#api/platform/http/api-error.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '../access/handlers.ts';
import { workingLink } from './links.ts';
import { IntroductionLinkRow, introductionsOf, shownTo } from './model.ts';
import { answerOffer, presentOffers } from './offers.ts';

/** By network address, which a mobile network shares among many. */
const LINK_CALLS: Limit = { name: 'introductionLink', most: 600, per: HOUR };
/** By family. Each answer is a line in their history. */
const ANSWERS: Limit = { name: 'introductionAnswer', most: 200, per: DAY };
const MOST_IN_PORTAL = 50;

const rowsOfLink = (scope: Scope, { memberId, introductionIds }: IntroductionLinkRow) =>
  introductionsOf(scope, { id: memberId }).whereIn('id', introductionIds);

export const familyRoutes = {
  async '/introductions/open'({ app, input, origin }) {
    await spendInBlocks(app, LINK_CALLS, networkOf(origin.address));
    const { link, reader } = await workingLink(app, input.token);
    const opened = IntroductionLinkRow.query(app.db).where({ id: link.id, openedAt: null });
    await unlessFull(app, opened.patch({ openedAt: app.now() }));
    const rows = await rowsOfLink(app, link).orderBy('id');
    return {
      offers: await presentOffers(app, reader, rows, input.language),
      language: reader.language,
      expiresAt: isoInstant(link.expiresAt),
    };
  },

  async '/introductions/answer'({ app, input, origin }) {
    await spendInBlocks(app, LINK_CALLS, networkOf(origin.address));
    const { link, reader } = await workingLink(app, input.token);
    await spend(app, ANSWERS, reader.id);
    const row = found(await rowsOfLink(app, link).findOne({ publicId: input.introductionId }));
    return answerOffer(app, 'system', reader, row, input.answer);
  },

  async '/user/introductions'({ app, member, input }) {
    const rows = await shownTo(app, member).orderBy('id', 'desc').limit(MOST_IN_PORTAL);
    return { offers: await presentOffers(app, member, rows, input.language) };
  },

  async '/user/introductions/answer'({ app, member, input }) {
    const row = found(await shownTo(app, member).findOne({ publicId: input.introductionId }));
    await spend(app, ANSWERS, member.id);
    return answerOffer(app, member, member, row, input.answer);
  },
} satisfies Routes;
