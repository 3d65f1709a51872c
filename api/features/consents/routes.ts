import { DAY } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';
import type { Routes } from '../access/handlers.ts';
import { findSignedInMember } from '../access/member-sessions.ts';
import { fullNameOf } from '../members/details.ts';
import { presentToStaff } from '../members/present.ts';
import { namedMember, withMember } from '../members/store.ts';
import { agreements, recordAnswers, sourceOf } from './answer.ts';
import {
  candidateState,
  candidatesToAsk,
  inviteCandidate,
  issueLink,
  openLink,
  recordCandidateAnswer,
} from './candidate.ts';
import { presentConsents } from './ledger.ts';
import { withdraw } from './withdraw.ts';

/** Keeps the ledger short. Only agreeing is counted, so that saying no always works. */
const AGREEMENTS: Limit = { name: 'consent', most: 30, per: DAY };
const CANDIDATE_AGREEMENTS: Limit = { name: 'candidateConsent', most: 10, per: DAY };

export const consentRoutes = {
  '/user/consents': ({ app, member }) => presentConsents(app, member, 'member'),

  '/user/consents/give': ({ app, member, input, origin }) =>
    withMember(app, member, async (tx, self) => {
      const answers = agreements(input.consents);
      const after = await recordAnswers(tx, self, answers, sourceOf('account', origin));
      if (after.changed) await spend(tx, AGREEMENTS, self.id);
      return presentConsents(tx, after.member, 'member');
    }),

  '/user/consents/withdraw': ({ app, member, input, origin }) =>
    withMember(app, member, async (tx, self) =>
      presentConsents(tx, await withdraw(tx, self, input.purpose, origin), 'member'),
    ),

  async '/user/consents/candidateLink'({ app, member }) {
    await requireConfirmedHolder(app, member);
    const { url, expiresAt } = await withMember(app, member, inviteCandidate);
    return { url, expiresAt: isoInstant(expiresAt) };
  },

  '/candidate/question': ({ app, input }) =>
    transact(app, async (tx) => {
      const { member, own } = await openLink(tx, input.token);
      const { details } = member;
      return {
        fullName: fullNameOf(details),
        profileNumber: profileNumber(member.id),
        managedBy: details.personalDetails?.managedBy ?? null,
        state: await candidateState(tx, member),
        own,
      };
    }),

  async '/candidate/answer'({ app, input, origin, credentials }) {
    const signedIn = await findSignedInMember(app, credentials.token('member'));
    return transact(app, async (tx) => {
      const { member, own } = await openLink(tx, input.token);
      if (input.agree) await spend(tx, CANDIDATE_AGREEMENTS, member.id);
      const channel = signedIn?.member.id === member.id ? 'familyBrowser' : 'link';
      const answer = { agree: input.agree, version: input.version, by: 'system' } as const;
      await recordCandidateAnswer(tx, member, answer, sourceOf(channel, origin));
      if (own) return { token: input.token };
      return {
        token: await issueLink(tx, { memberId: member.id, holder: 'candidate', expiresAt: null }),
      };
    });
  },

  async '/admin/user/consents'({ app, input }) {
    return presentConsents(app, await namedMember(app, input.userId), 'staff');
  },

  async '/admin/candidatesToAsk'({ app, staff, input }) {
    const { members, total } = await candidatesToAsk(app, input);
    return { members: members.map((member) => presentToStaff(app, member, staff)), total };
  },
} satisfies Routes;
