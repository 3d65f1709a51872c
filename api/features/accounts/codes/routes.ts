import { invalidField } from '#api/platform/http/api-error.ts';
import { spend } from '#api/platform/rate-limit.ts';
import type { Tx } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentSelf } from '#api/features/members/present.ts';
import { lockMember } from '#api/features/members/store.ts';
import { sendCode, withCode, wrongCode } from '#api/features/sms/codes.ts';
import { identityCodeOf, withProof } from '#api/features/sms/password-or-code.ts';
import { changeMobile, CONTACT_CHANGES } from '../contact-details.ts';
import { openSignIn } from '../sign-in.ts';
import { confirmNumber, numberCodeOf, withNewNumber } from './numbers.ts';
import { holderOfProvenNumber } from './sign-in.ts';

export const codeRoutes = {
  '/user/sendCode': ({ app, input: { mobileNumber, purpose }, origin }) =>
    sendCode(app, { mobileNumber, purpose: purpose ?? 'signIn' }, origin),

  async '/user/loginWithCode'({ app, input, origin, credentials }) {
    const typed = { ...input, purpose: 'signIn' } as const;
    const { member, token } = await withCode(app, typed, origin, async (tx) =>
      openSignIn(tx, await holderOfProvenNumber(tx, input), origin.userAgent),
    );
    credentials.keep('member', token);
    return { token, id: member.publicId, message: textsIn(origin.language)('api-errors:signedIn') };
  },

  async '/user/sendAccountCode'({ app, member, input, origin }) {
    const use =
      input.purpose === 'identity'
        ? identityCodeOf(member)
        : numberCodeOf(member, input.mobileNumber ?? undefined);
    await sendCode(app, use, origin);
    return {};
  },

  '/user/confirmMobile': ({ app, member, input: { otp }, origin }) =>
    withCode(app, { ...numberCodeOf(member), otp }, origin, async (tx) => {
      const self = await lockMember(tx, { id: member.id });
      // Another device may have changed the number since this request began.
      if (self.mobileNumber !== member.mobileNumber) throw wrongCode();
      return presentSelf(tx, await confirmNumber(tx, self));
    }),

  async '/user/changeMobile'(call) {
    const { app, member, input } = call;
    const { mobileNumber: to, numberOtp } = input;
    // With no password, a mistyped number would leave no way back in.
    if (!numberOtp && member.passwordHash === null) throw invalidField('numberOtp', 'required');
    await spend(app, CONTACT_CHANGES, member.id);
    const change = (tx: Tx, self: Member) => changeMobile(tx, self, { by: member, to });
    if (numberOtp)
      return presentSelf(app, await withNewNumber(call, { ...input, numberOtp }, change));
    return presentSelf(app, await withProof(call, input, change));
  },
} satisfies Routes;
