import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import { mergeOrRefuse } from '#api/platform/http/merge-or-refuse.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { endMemberSessions } from '#api/features/access/member-sessions.ts';
import { changeEmail, changeMobile } from '#api/features/accounts/contact-details.ts';
import { setMarried } from '#api/features/accounts/marriage.ts';
import { setPaused } from '#api/features/accounts/profiles/settings.ts';
import { separate } from '#api/features/accounts/family/hand-over.ts';
import { inviteToSetPassword } from '#api/features/accounts/sign-up.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { sourceOf } from '#api/features/consents/answer.ts';
import { recordCandidateAnswer } from '#api/features/consents/candidate.ts';
import { presentConsents } from '#api/features/consents/ledger.ts';
import { freeContacts } from '#api/features/privacy/deletion/unpaid-accounts.ts';
import { changeCandidates } from '#api/features/members/candidates.ts';
import { emailOf } from '#api/features/members/imported.ts';
import type { Member } from '#api/features/members/model.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { trustMobile, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { removePhoto } from '#api/features/accounts/profiles/remove-photo.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { reinstate, suspend } from '#api/features/moderation/reports/suspension.ts';
import { mainPhoneOf } from '#api/features/members/numbers.ts';
import { hasNoSignIn, isOfficeRun } from '#api/features/members/office-run.ts';
import { requireMayChange } from '../profiles/may-change.ts';
import { settleStatus } from '../profiles/settle-status.ts';
import { careFor } from './care-for.ts';

/** A member who has a sign-in could do it themselves, so the history must say why staff did. */
function noteFor(member: Member, reason: string | null | undefined): string | undefined {
  if (!reason && !isOfficeRun(member)) throw invalidField('reason', 'required');
  return reason ?? undefined;
}

export const memberCareRoutes = {
  '/admin/user/confirmPhone': (call) =>
    careFor(call, async (tx, member) => {
      await recordEvent(tx, call.staff, 'phoneConfirmed', member);
      await tell(tx, member, { kind: 'phoneConfirmed' });
      const trusted = await changeCandidates(tx, member, (each) =>
        withQueuePlace(each, trustMobile(each), tx.now()),
      );
      return changeMember(tx, trusted, { phoneConfirmedAt: tx.now() });
    }),

  '/admin/user/changeEmail': (call) =>
    careFor(call, async (tx, before) => {
      const { seen, reason } = call.input;
      const { email } = mergeOrRefuse({
        seen,
        mine: { email: call.input.email },
        theirs: { email: emailOf(before) },
      });
      if (!hasNoSignIn(before)) await freeContacts(tx, call.staff, { email }, before.id);
      const member = await changeEmail(tx, before, { by: call.staff, to: email, note: reason });
      await endMemberSessions(tx, member);
      if (isOfficeRun(member)) await inviteToSetPassword(tx, member);
      return member;
    }),

  '/admin/user/changeMobile': (call) =>
    careFor(call, async (tx, member) => {
      const { seen, reason } = call.input;
      const { mobileNumber } = mergeOrRefuse({
        seen,
        mine: { mobileNumber: call.input.mobileNumber ?? null },
        theirs: { mobileNumber: mainPhoneOf(member) },
      });
      if (!hasNoSignIn(member)) await freeContacts(tx, call.staff, { mobileNumber }, member.id);
      const moving = call.input.alone ? await separate(tx, call.staff, member) : member;
      await endMemberSessions(tx, moving);
      return changeMobile(tx, moving, { by: call.staff, to: mobileNumber, note: reason });
    }),

  '/admin/user/candidateAnswer': ({ app, staff, input, origin }) =>
    withMember(app, { publicId: input.userId }, async (tx, before) => {
      const version = CONSENT_VERSIONS.candidate;
      const answer = { agree: input.grant, version, by: staff, note: input.note };
      const member = await recordCandidateAnswer(tx, before, answer, sourceOf('staff', origin));
      if (isOfficeRun(member)) await settleStatus(tx, staff, member);
      return presentConsents(tx, member, 'staff');
    }),

  '/admin/user/married': (call) =>
    careFor(call, (tx, member) => {
      const { married, met, reason } = call.input;
      return setMarried(tx, call.staff, member, { married, met, note: noteFor(member, reason) });
    }),

  '/admin/user/pause': (call) =>
    careFor(call, (tx, member) =>
      setPaused(tx, call.staff, member, call.input.paused, noteFor(member, call.input.reason)),
    ),

  '/admin/user/removePhoto': (call) =>
    careFor(call, (tx, member) => {
      requireMayChange(call.staff, member);
      return removePhoto(tx, call.staff, member, call.input.url, call.input.reason);
    }),

  '/admin/user/suspend': (call) =>
    careFor(call, (tx, member) =>
      (call.input.suspended ? suspend : reinstate)(tx, call.staff, member, call.input.reason),
    ),
} satisfies Routes;
