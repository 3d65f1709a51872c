import { transact } from '#api/platform/db/transact.ts';
import { found, invalidField } from '#api/platform/http/api-error.ts';
import type { Routes } from '../access/handlers.ts';
import { findMember, membersByIds, namedMember, withMember } from '../members/store.ts';
import { claimCase, dropClaim } from './claims.ts';
import { decideChanges } from './decide-changes.ts';
import { decide } from './decide.ts';
import { decisionsPage } from './decisions-page.ts';
import { presentCase, presentClaim } from './present.ts';
import { backlogs, claimNext, countWaiting } from './queues.ts';
import { flaggedTextRoutes } from './text-routes.ts';
import { confirmDecision, undoDecision } from './undo.ts';
import type { Scope } from '#api/platform/services.ts';
import { holdersOfPhones, mainPhoneOf } from '../members/numbers.ts';
import { MergedRecord } from '#api/features/members/merged.ts';

/** The member who signs in with the number, or whom the office reaches on it. */
async function onlyHolderOf(scope: Scope, mobileNumber: string | null | undefined) {
  if (!mobileNumber) throw invalidField('mobileNumber', 'required');
  const ids = (await holdersOfPhones(scope, [mobileNumber])).get(mobileNumber) ?? [];
  const [holder, another] = (await membersByIds(scope, ids)).filter(
    (member) => mainPhoneOf(member) === mobileNumber,
  );
  if (another) throw invalidField('userId', (t) => t('review:numberShared'));
  return { id: found(holder).id };
}

export const reviewRoutes = {
  async '/admin/user/get'({ app, staff, input: { userId: publicId } }) {
    const merged = await MergedRecord.query(app.db).findOne({ publicId });
    const member = await findMember(app, merged ? { id: merged.keptId } : { publicId });
    return presentCase(app, found(member), staff);
  },

  async '/admin/user/update'({ app, staff, input, origin }) {
    const { userId, mobileNumber } = input;
    const key = userId ? { publicId: userId } : await onlyHolderOf(app, mobileNumber);
    return withMember(app, key, (tx, member) => decide(tx, staff, member, input, origin));
  },

  '/admin/review/undo': ({ app, staff, input }) =>
    transact(app, async (tx) => {
      const { member, contactsOpened } = await undoDecision(tx, staff, input.decisionId);
      return { ...(await presentCase(tx, member, staff)), contactsOpened };
    }),

  async '/admin/review/confirm'({ app, staff, input }) {
    await transact(app, (tx) => confirmDecision(tx, staff, input.decisionId));
    return {};
  },

  async '/admin/review/next'({ app, staff, input }) {
    const member = await claimNext(app, staff, input.queue, input.skip ?? []);
    const waiting = await countWaiting(app, input.queue);
    return { case: member ? await presentCase(app, member, staff) : null, waiting };
  },

  '/admin/review/claim': ({ app, staff, input }) =>
    withMember(app, { publicId: input.userId }, async (tx, member) => {
      await claimCase(tx, staff, member);
      return { claim: await presentClaim(tx, member, staff) };
    }),

  async '/admin/review/release'({ app, staff, input }) {
    const member = await namedMember(app, input.userId);
    await dropClaim(app, member).where({ staffId: staff.id });
    return {};
  },

  '/admin/review/photos': ({ app, staff, input }) =>
    withMember(app, { publicId: input.userId }, (tx, member) =>
      decideChanges(tx, staff, member, input),
    ),

  '/admin/review/backlog': ({ app }) => backlogs(app),

  ...flaggedTextRoutes,

  '/admin/decisions': ({ app, input }) => decisionsPage(app, input),
} satisfies Routes;
