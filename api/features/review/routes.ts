import { MINUTE } from '#shared/domain/calendar.ts';
import { pageOf, whereInPeriod } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import { found, invalidField } from '#api/platform/http/api-error.ts';
import type { Routes } from '../access/handlers.ts';
import { staffNames } from '../access/staff-names.ts';
import { memberLinks } from '../members/present.ts';
import { findMember, withMember } from '../members/store.ts';
import { claimCase, dropClaim } from './claims.ts';
import { decidePhotos } from './decide-photos.ts';
import { decide } from './decide.ts';
import { DecisionRow } from './models.ts';
import { presentCase, presentClaim, presentDecision } from './present.ts';
import { backlogOf, backlogs, claimNext } from './queues.ts';
import { flaggedTextRoutes } from './text-routes.ts';
import { undoDecision } from './undo.ts';

const minutes = (ms: number | null | undefined) => (ms == null ? null : Math.round(ms / MINUTE));

export const reviewRoutes = {
  '/admin/user/get': async ({ app, staff, input }) =>
    presentCase(app, found(await findMember(app, { publicId: input.userId })), staff),

  '/admin/user/update'({ app, staff, input }) {
    const { userId, mobileNumber } = input;
    const key = userId ? { publicId: userId } : mobileNumber && { mobileNumber };
    if (!key) throw invalidField('mobileNumber', 'required');
    return withMember(app, key, (tx, member) => decide(tx, staff, member, input));
  },

  '/admin/review/undo': ({ app, staff, input }) =>
    transact(app, async (tx) =>
      presentCase(tx, await undoDecision(tx, staff, input.decisionId), staff),
    ),

  async '/admin/review/next'({ app, staff, input }) {
    const member = await claimNext(app, staff, input.queue, input.skip ?? []);
    const { waiting } = await backlogOf(app, input.queue);
    return { case: member ? await presentCase(app, member, staff) : null, waiting };
  },

  '/admin/review/claim': ({ app, staff, input }) =>
    withMember(app, { publicId: input.userId }, async (tx, member) => {
      await claimCase(tx, staff, member);
      return { claim: await presentClaim(tx, member, staff) };
    }),

  async '/admin/review/release'({ app, staff, input }) {
    const member = found(await findMember(app, { publicId: input.userId }));
    await dropClaim(app, member).where({ staffId: staff.id });
    return {};
  },

  '/admin/review/photos': ({ app, staff, input }) =>
    withMember(app, { publicId: input.userId }, (tx, member) =>
      decidePhotos(tx, staff, member, input),
    ),

  '/admin/review/backlog': ({ app }) => backlogs(app),

  ...flaggedTextRoutes,

  async '/admin/decisions'({ app, input }) {
    const rows = DecisionRow.query(app.db);
    whereInPeriod(rows, 'at', input);
    if (input.status) rows.where({ status: input.status });
    const [average] = await rows.clone().avg('waitedMs as ms').castTo<{ ms: number | null }[]>();
    const { results, total } = await rows
      .orderBy('at', 'desc')
      .orderBy('id', 'desc')
      .page(...pageOf(input));

    const nameOf = await staffNames(app);
    const linkTo = await memberLinks(
      app,
      results.map((row) => row.memberId),
    );
    const decisions = results.map((row) => ({
      ...presentDecision(row, nameOf),
      member: linkTo(row.memberId),
      waitedMinutes: minutes(row.waitedMs),
    }));
    return { decisions, total, averageMinutes: minutes(average?.ms) };
  },
} satisfies Routes;
