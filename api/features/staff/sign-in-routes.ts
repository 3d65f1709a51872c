import { invalidField } from '#api/platform/http/api-error.ts';
import { textsIn } from '#api/platform/texts.ts';
import { ClaimRow } from '#api/features/review/models.ts';
import type { Routes } from '../access/handlers.ts';
import { confirmPassword, hashNewPassword } from '../access/passwords.ts';
import { findSignedInStaff, restrictionOn } from '../access/staff-sessions.ts';
import { recordEvent } from '../audit/record.ts';
import { finishEnrolment, startEnrolment } from './authenticator.ts';
import { presentStaffSelf } from './present.ts';
import { signInStaff } from './sign-in.ts';
import { endSessionsOf, withStaff } from './store.ts';

export const staffSignInRoutes = {
  async '/admin/login'({ app, input, origin, credentials }) {
    const { staff, token } = await signInStaff(app, input, origin);
    credentials.keep('staff', token);
    return {
      token,
      message: textsIn(origin.language)('api-errors:signedIn'),
      staff: presentStaffSelf(staff, await restrictionOn(app, staff)),
    };
  },

  async '/admin/logout'({ app, staff, session, credentials }) {
    await ClaimRow.query(app.db).delete().where({ staffId: staff.id });
    await session.$query(app.db).delete();
    credentials.forget('staff');
    return {};
  },

  async '/admin/session'({ app, credentials }) {
    const caller = await findSignedInStaff(app, credentials.token('staff'));
    return { staff: caller ? presentStaffSelf(caller.staff, caller.hold) : null };
  },

  /** The access check has already recorded the activity. */
  '/admin/keepAwake': () => ({}),

  async '/admin/lock'({ app, session }) {
    await session.$query(app.db).patch({ lockedAt: app.now() });
    return {};
  },

  async '/admin/unlock'(call) {
    const { app, staff, session, input } = call;
    await confirmPassword(call, staff, 'password', input.password);
    await session.$query(app.db).patch({ lockedAt: null, lastSeenAt: app.now() });
    return presentStaffSelf(staff, await restrictionOn(app, staff));
  },

  async '/admin/changePassword'(call) {
    const { app, session, input } = call;
    await confirmPassword(call, call.staff, 'oldPassword', input.oldPassword);
    if (input.newPassword === input.oldPassword) {
      throw invalidField('newPassword', (t) => t('api-errors:samePassword'));
    }
    const passwordHash = await hashNewPassword('newPassword', input.newPassword);
    return withStaff(app, call.staff, async (tx, staff) => {
      await staff.$query(tx.db).patch({ passwordHash, passwordChosenAt: tx.now() });
      await endSessionsOf(tx, staff).whereNot({ id: session.id });
      await recordEvent(tx, staff, 'staffPasswordChanged', null);
      return presentStaffSelf(staff, await restrictionOn(tx, staff));
    });
  },

  '/admin/authenticator/start': ({ app, staff }) => withStaff(app, staff, startEnrolment),

  '/admin/authenticator/confirm': ({ app, staff, session, input }) =>
    withStaff(app, staff, async (tx, self) => {
      const recoveryCodes = await finishEnrolment(tx, self, input.code);
      // Ends the other sign-ins, which were made without a code.
      await endSessionsOf(tx, self).whereNot({ id: session.id });
      return { recoveryCodes };
    }),
} satisfies Routes;
