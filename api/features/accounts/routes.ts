import { transact } from '#api/platform/db/transact.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import { spend } from '#api/platform/rate-limit.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Routes } from '../access/handlers.ts';
import { findSignedInMember } from '../access/member-sessions.ts';
import { MemberSession, sessionsOf } from '../access/models.ts';
import { hashNewPassword } from '../access/passwords.ts';
import { presentSelf } from '../members/present.ts';
import { withMember } from '../members/store.ts';
import { withProof } from '../sms/password-or-code.ts';
import {
  askToConfirmEmail,
  changeEmail,
  confirmEmail,
  CONTACT_CHANGES,
} from './contact-details.ts';
import { presentDevice } from './devices.ts';
import {
  checkLink,
  checkRecoveryCode,
  finishRecovery,
  setFirstPassword,
  setPassword,
  startRecovery,
} from './recovery.ts';
import { signIn } from './sign-in.ts';
import { signUp } from './sign-up.ts';

export const accountRoutes = {
  async '/user/create'({ app, input, origin, credentials }) {
    const { member, token } = await signUp(app, input, origin);
    credentials.keep('member', token);
    return { token, id: member.publicId };
  },

  async '/user/login'({ app, input, origin, credentials }) {
    const { member, token } = await signIn(app, input, origin);
    credentials.keep('member', token);
    return { token, id: member.publicId, message: textsIn(origin.language)('api-errors:signedIn') };
  },

  async '/user/logout'({ app, sessionId, credentials }) {
    await MemberSession.query(app.db).deleteById(sessionId);
    credentials.forget('member');
    return {};
  },

  '/user/info': ({ app, member }) => presentSelf(app, member),

  async '/user/session'({ app, credentials }) {
    const caller = await findSignedInMember(app, credentials.token('member'));
    return { member: caller ? presentSelf(app, caller.member) : null };
  },

  async '/user/checkEmail'({ app, input, origin }) {
    await startRecovery(app, input.email, origin);
    return {};
  },

  async '/user/verifyOtp'({ app, input, origin }) {
    await checkRecoveryCode(app, input, origin);
    return {};
  },

  async '/user/checkResetLink'({ app, input, origin }) {
    await checkLink(app, input.resetToken, origin);
    return {};
  },

  async '/user/changeForgotPassword'({ app, input, origin }) {
    await finishRecovery(app, input, origin);
    return {};
  },

  async '/user/changePassword'(call) {
    const { member, input, credentials } = call;
    const passwordHash = await hashNewPassword('newPassword', input.newPassword);
    const proof = { password: input.oldPassword, otp: input.otp, field: 'oldPassword' };
    // A first password shuts out no one who knew an old one, so every device stays signed in.
    const isFirst = member.passwordHash === null;
    await withProof(call, proof, (tx, self) =>
      (isFirst ? setFirstPassword : setPassword)(tx, self, passwordHash),
    );
    if (!isFirst) credentials.forget('member');
    return {};
  },

  async '/user/changeEmail'(call) {
    const { app, member, input } = call;
    await spend(app, CONTACT_CHANGES, member.id);
    return withProof(call, input, async (tx, self) =>
      presentSelf(tx, await changeEmail(tx, self, { by: member, to: input.email })),
    );
  },

  async '/user/sendEmailConfirmation'({ app, member }) {
    if (member.email === null) throw invalidField('email', 'required');
    await spend(app, CONTACT_CHANGES, member.id);
    if (member.emailConfirmedAt === null) await withMember(app, member, askToConfirmEmail);
    return {};
  },

  async '/user/confirmEmail'({ app, input }) {
    await transact(app, (tx) => confirmEmail(tx, input.token));
    return {};
  },

  async '/user/devices'({ app, member, sessionId }) {
    const sessions = await sessionsOf(app, member)
      .where('expiresAt', '>', app.now())
      .orderBy('id', 'desc');
    return { devices: sessions.map((each) => presentDevice(each, sessionId)) };
  },

  async '/user/devices/signOut'({ app, member, sessionId, input }) {
    const own = sessionsOf(app, member).delete();
    if (!input.deviceId) await own.whereNot({ id: sessionId });
    else if ((await own.where({ publicId: input.deviceId })) === 0) throw new ApiError('NOT_FOUND');
    return {};
  },
} satisfies Routes;
