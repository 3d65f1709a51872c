import { transact } from '#api/platform/db/transact.ts';
import { mergeOrRefuse } from '#api/platform/http/merge-or-refuse.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { endMemberSessions } from '#api/features/access/member-sessions.ts';
import type { Staff } from '#api/features/access/models.ts';
import { changeEmail, changeMobile } from '#api/features/accounts/contact-details.ts';
import { inviteToSetPassword } from '#api/features/accounts/sign-up.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { freeContacts } from '#api/features/privacy/deletion/unpaid-accounts.ts';
import { linkByTraits } from '#api/features/review/flags/former-accounts.ts';
import { emailOf } from '#api/features/members/imported.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentToStaff } from '#api/features/members/present.ts';
import { changeMember, insertMember, withMember } from '#api/features/members/store.ts';
import { trustMobile, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { removePhoto } from '#api/features/accounts/profiles/remove-photo.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { reinstate, suspend } from '#api/features/moderation/reports/suspension.ts';
import { editDetails } from './edit-details.ts';

/** Changes the member that the call names, and answers their record as it is afterwards. */
function careFor(
  { app, staff, input }: { app: Scope; staff: Staff; input: { userId: string } },
  change: (tx: Tx, member: Member) => Promise<Member>,
) {
  return withMember(app, { publicId: input.userId }, async (tx, member) =>
    presentToStaff(tx, await change(tx, member), staff),
  );
}

export const memberCareRoutes = {
  '/admin/user/create': ({ app, staff, input, origin }) =>
    transact(app, async (tx) => {
      await freeContacts(tx, staff, input);
      const member = await insertMember(tx, {
        ...input,
        language: input.language ?? origin.language,
      });
      await recordEvent(tx, staff, 'walkInRegistered', member);
      await linkByTraits(tx, member);
      await inviteToSetPassword(tx, member);
      return presentToStaff(tx, member, staff);
    }),

  '/admin/user/edit': (call) =>
    careFor(call, (tx, member) => editDetails(tx, call.staff, member, call.input)),

  '/admin/user/confirmPhone': (call) =>
    careFor(call, async (tx, member) => {
      await recordEvent(tx, call.staff, 'phoneConfirmed', member);
      await tell(tx, member, { kind: 'phoneConfirmed' });
      const change = { ...trustMobile(member), phoneConfirmedAt: tx.now() };
      return changeMember(tx, member, withQueuePlace(member, change, tx.now()));
    }),

  '/admin/user/changeEmail': (call) =>
    careFor(call, async (tx, before) => {
      const { seen, reason } = call.input;
      const { email } = mergeOrRefuse({
        seen,
        mine: { email: call.input.email },
        theirs: { email: emailOf(before) },
      });
      await freeContacts(tx, call.staff, { email }, before.id);
      const member = await changeEmail(tx, before, { by: call.staff, to: email, note: reason });
      await endMemberSessions(tx, member.id);
      if (member.passwordHash === null) await inviteToSetPassword(tx, member);
      return member;
    }),

  '/admin/user/changeMobile': (call) =>
    careFor(call, async (tx, member) => {
      const { seen, reason } = call.input;
      const { mobileNumber } = mergeOrRefuse({
        seen,
        mine: { mobileNumber: call.input.mobileNumber ?? null },
        theirs: { mobileNumber: member.mobileNumber },
      });
      await freeContacts(tx, call.staff, { mobileNumber }, member.id);
      await endMemberSessions(tx, member.id);
      return changeMobile(tx, member, { by: call.staff, to: mobileNumber, note: reason });
    }),

  '/admin/user/removePhoto': (call) =>
    careFor(call, (tx, member) =>
      removePhoto(tx, call.staff, member, call.input.url, call.input.reason),
    ),

  '/admin/user/suspend': (call) =>
    careFor(call, (tx, member) =>
      (call.input.suspended ? suspend : reinstate)(tx, call.staff, member, call.input.reason),
    ),
} satisfies Routes;
