import { mergeOrRefuse } from '#api/platform/http/merge-or-refuse.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { endMemberSessions } from '#api/features/access/member-sessions.ts';
import { changeEmail, changeMobile } from '#api/features/accounts/contact-details.ts';
import { inviteToSetPassword } from '#api/features/accounts/sign-up.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { freeContacts } from '#api/features/privacy/deletion/unpaid-accounts.ts';
import { changeCandidates } from '#api/features/members/candidates.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { changeMember } from '#api/features/members/store.ts';
import { trustMobile, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { removePhoto } from '#api/features/accounts/profiles/remove-photo.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { reinstate, suspend } from '#api/features/moderation/reports/suspension.ts';
import { mainPhoneOf } from '#api/features/members/numbers.ts';
import { hasNoSignIn } from '#api/features/members/office-run.ts';
import { requireMayChange } from '../profiles/may-change.ts';
import { careFor } from './care-for.ts';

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
      if (member.passwordHash === null) await inviteToSetPassword(tx, member);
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
      await endMemberSessions(tx, member);
      return changeMobile(tx, member, { by: call.staff, to: mobileNumber, note: reason });
    }),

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
