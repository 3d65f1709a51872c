import type { TodayList } from '#shared/domain/follow-ups.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Routes } from '../access/handlers.ts';
import { AuditEventRow } from '../audit/model.ts';
import { pageOfEvents } from '../audit/queries.ts';
import { countMembers } from '../directory/queries.ts';
import { Draft } from '../drafts/model.ts';
import type { FollowUp } from '../follow-ups/model.ts';
import { phonesOf } from '../members/numbers.ts';
import { namedMember } from '../members/store.ts';
import { countOf, isWorkOf, pageOfList } from './lists.ts';
import { logCall } from './log-call.ts';
import { openFollowUps } from './open-follow-ups.ts';
import { assignCalls } from './planning.ts';
import { presentColleague, presentToRing, workingStaff } from './present.ts';

const FOLLOW_UPS_SHOWN = 50;
const CALLS_SHOWN = 5;

export const todayRoutes = {
  async '/admin/today/counts'({ app, staff }) {
    const count = (list: TodayList) => countOf(app, staff, list);
    return {
      mine: await count('mine'),
      everyone: await count('everyone'),
      interests: await count('interests'),
      renewals: isWorkOf(staff, 'renewals') ? await count('renewals') : null,
      stuck: isWorkOf(staff, 'stuck') ? await count('stuck') : null,
      withoutConsent: await countMembers(app, { consent: 'missing' }),
      drafts: await Draft.query(app.db).where({ state: 'ready' }).resultSize(),
    };
  },

  '/admin/today'({ app, staff, input }) {
    if (!isWorkOf(staff, input.list)) throw new ApiError('FORBIDDEN');
    return pageOfList(app, staff, input.list, input.page ?? 0);
  },

  async '/admin/user/calls'({ app, input }) {
    const member = await namedMember(app, input.userId);
    const open = (await openFollowUps(app)
      .where({ memberId: member.id })
      .orderBy(['dueOn', 'createdAt', 'reason', 'aboutId'])
      .limit(FOLLOW_UPS_SHOWN)) as FollowUp[];
    const calls = AuditEventRow.query(app.db).where({ memberId: member.id, action: 'called' });
    return {
      phones: phonesOf(member),
      followUps: await presentToRing(app, open),
      calls: (await pageOfEvents(app, calls, null)).events.slice(0, CALLS_SHOWN),
    };
  },

  async '/admin/user/logCall'({ app, staff, input }) {
    await logCall(app, staff, input);
    return {};
  },

  '/admin/users/assign': ({ app, input }) => assignCalls(app, input),

  '/admin/colleagues': async ({ app }) => ({
    colleagues: (await workingStaff(app)).map(presentColleague),
  }),
} satisfies Routes;
