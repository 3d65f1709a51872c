import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { passSessionOn, switchSession } from '#api/features/access/member-sessions.ts';
import { candidatesOf, lockCandidates } from '#api/features/members/candidates.ts';
import { fullNameOf } from '#api/features/members/details.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentAfter } from '#api/features/members/present.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { withProof } from '#api/features/sms/password-or-code.ts';
import { withNewNumber } from '../codes/numbers.ts';
import { addCandidate } from './add-candidate.ts';
import {
  acceptHandOverLink,
  makeHandOverLink,
  moveToOwnNumber,
  openHandOverLink,
} from './hand-over.ts';

const presentName = ({ id, details }: Member) => ({
  profileNumber: profileNumber(id),
  fullName: fullNameOf(details) || null,
});

const presentCandidate = ({ now }: Scope, member: Member) => ({
  id: member.publicId,
  ...presentName(member),
  state: memberState(member, now()),
});

export const candidateRoutes = {
  async '/user/candidates'({ app, member }) {
    const candidates = await candidatesOf(app, member);
    return { candidates: candidates.map((each) => presentCandidate(app, each)) };
  },

  '/user/candidates/add': ({ app, member, input, origin }) =>
    withMember(app, member, async (tx, host) =>
      presentCandidate(tx, await addCandidate(tx, host, input, origin)),
    ),

  '/user/candidates/switch': (call) =>
    presentAfter(call, async (tx, self) => {
      const candidates = await lockCandidates(tx, self);
      const wanted = found(candidates.find(({ publicId }) => publicId === call.input.userId));
      await switchSession(tx, call.sessionId, wanted);
      return changeMember(tx, wanted, { activeAt: tx.now() });
    }),

  async '/user/candidates/handOver'(call) {
    const { sessionId, input, credentials } = call;
    let token = '';
    await withNewNumber(call, input, async (tx, self) => {
      const next = await passSessionOn(tx, sessionId, self);
      const moved = await moveToOwnNumber(tx, self, input.mobileNumber);
      // The device was signed out while this request waited.
      if (!next) throw new ApiError('SIGN_IN_REQUIRED');
      token = next;
      return moved;
    });
    credentials.keep('member', token);
    return { token };
  },

  '/user/candidates/handOverLink': (call) => withProof(call, call.input, makeHandOverLink),

  '/handOver/open': async ({ app, input, origin }) =>
    presentName(await openHandOverLink(app, input.token, origin)),

  async '/handOver/accept'({ app, input, origin, credentials }) {
    const { member, token } = await acceptHandOverLink(app, input, origin);
    credentials.keep('member', token);
    return { token, id: member.publicId };
  },
} satisfies Routes;
