import { pageOf } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Routes } from '../access/handlers.ts';
import { recordEvent } from '../audit/record.ts';
import { mayBeShown } from '../members/eligibility.ts';
import { namedMember } from '../members/store.ts';
import { presentCompatibility } from '../search/matching/present.ts';
import { introduce, recordAnswer, withIntroduction } from './commands.ts';
import { linksOf, withdrawLink } from './links.ts';
import { deskMatches } from './matches.ts';
import { IntroductionRow, introductionsOf } from './model.ts';
import { introductionPresenter } from './present.ts';
import { sheetMaker, sheetsOfSelection } from './sheets.ts';

export const deskRoutes = {
  '/admin/user/matches': async ({ app, input }) =>
    deskMatches(app, await namedMember(app, input.userId), input),

  async '/admin/user/compatibility'({ app, input }) {
    const member = await namedMember(app, input.userId);
    return presentCompatibility(app, member, await namedMember(app, input.otherId));
  },

  async '/admin/user/biodata'({ app, staff, input }) {
    const member = await namedMember(app, input.userId);
    const sheetOf = await sheetMaker(app, [member], input.language);
    await recordEvent(app, staff, 'biodataOpened', member);
    return { sheet: sheetOf(member), mayBeShown: mayBeShown(member, app.now()) };
  },

  async '/admin/biodatas'({ app, staff, input }) {
    const part = await sheetsOfSelection(app, input);
    const count = part.sheets.length;
    if (count > 0) await recordEvent(app, staff, 'biodatasOpened', null, { count });
    return part;
  },

  '/admin/introductions/create': ({ app, staff, input }) =>
    transact(app, (tx) => introduce(tx, staff, input)),

  async '/admin/introductions'({ app, input }) {
    const { userId, stage, how } = input;
    const rows = userId
      ? introductionsOf(app, await namedMember(app, userId))
      : IntroductionRow.query(app.db);
    const { results, total } = await rows
      .where({ ...(stage && { stage }), ...(how && { how }) })
      .orderBy('id', 'desc')
      .page(...pageOf(input));
    return { introductions: results.map(await introductionPresenter(app, results)), total };
  },

  async '/admin/introductions/answer'({ app, staff, input }) {
    const member = await namedMember(app, input.userId);
    const answered = await withIntroduction(app, member, input.introductionId, (tx, row) =>
      recordAnswer(tx, staff, row, member, input.answer),
    );
    return (await introductionPresenter(app, [answered]))(answered);
  },

  '/admin/introductions/links': async ({ app, input }) => ({
    links: await linksOf(app, await namedMember(app, input.userId)),
  }),

  async '/admin/introductions/links/withdraw'({ app, staff, input }) {
    await transact(app, (tx) => withdrawLink(tx, staff, input.linkId));
    return {};
  },
} satisfies Routes;
