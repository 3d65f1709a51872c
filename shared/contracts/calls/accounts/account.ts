import { anyMember, anyone } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { agreedVersions } from '../../records/consent.ts';
import { memberInfo } from '../../records/member.ts';
import { body, flag, optional, required, requiredUnless, section } from '../../schema/input.ts';
import { code, email, mobile, newPassword, opaque, password } from '../../schema/kinds.ts';
import { bool, done, instant, list, record, text } from '../../schema/output.ts';
import { passwordOrCode } from '../../schema/password-or-code.ts';

export const accountCalls = {
  '/user/create': {
    method: 'POST',
    summary: 'Sign up, and sign in. With an otp, email and password are optional',
    access: anyone,
    input: body({
      mobileNumber: required(mobile),
      email: requiredUnless('otp', email),
      password: requiredUnless('otp', newPassword),
      otp: optional(code),
      declarations: section({ eligible: flag(), truthful: flag() }),
      consents: agreedVersions,
    }),
    output: record({ token: text, id: text }),
  },
  '/user/login': {
    method: 'POST',
    summary: 'Sign in',
    access: anyone,
    input: body({ mobileNumber: required(mobile), password: required(password) }),
    output: record({ token: text, id: text, message: text }),
  },
  '/user/logout': {
    method: 'POST',
    summary: 'Sign this device out',
    access: anyMember,
    output: done,
  },
  '/user/info': {
    method: 'GET',
    summary: "The member's own record and next step",
    access: anyMember,
    queryToken: true,
    output: memberInfo,
  },
  '/user/session': {
    method: 'GET',
    summary: 'The same as /user/info, but a visitor gets null instead of a refusal',
    access: anyone,
    output: record({ member: memberInfo.nullable() }),
  },
  '/user/checkEmail': {
    method: 'POST',
    summary: 'Send a recovery code and link. Known and unknown addresses get the same answer',
    access: anyone,
    input: body({ email: required(email) }),
    output: done,
  },
  '/user/verifyOtp': {
    method: 'POST',
    summary: 'Check a recovery code without using it up',
    access: anyone,
    input: body({
      email: requiredUnless('mobileNumber', email),
      mobileNumber: optional(mobile),
      otp: required(code),
    }),
    output: done,
  },
  '/user/checkResetLink': {
    method: 'POST',
    summary: 'Check the resetToken of a recovery or invitation link without using it up',
    access: anyone,
    input: body({ resetToken: required(opaque) }),
    output: done,
  },
  '/user/changeForgotPassword': {
    method: 'POST',
    summary: "Set a new password with otp and email or mobileNumber, or with the link's resetToken",
    access: anyone,
    input: body({
      password: required(newPassword),
      email: optional(email),
      mobileNumber: optional(mobile),
      otp: optional(code),
      resetToken: optional(opaque),
    }),
    output: done,
  },
  '/user/changePassword': {
    method: 'POST',
    summary: 'Change the password, which signs every device out, or set a first one with otp',
    access: anyMember,
    queryToken: true,
    input: body({
      oldPassword: requiredUnless('otp', password),
      otp: optional(code),
      newPassword: required(newPassword),
    }),
    output: done,
  },
  '/user/changeEmail': {
    method: 'POST',
    summary: 'Change the e-mail address. The old one is told',
    access: anyMember,
    input: body({ email: required(email), ...passwordOrCode }),
    output: memberInfo,
  },
  '/user/changeMobile': {
    method: 'POST',
    summary: 'Change the mobile number. numberOtp confirms the new one',
    access: anyMember,
    input: body({ mobileNumber: required(mobile), numberOtp: optional(code), ...passwordOrCode }),
    output: memberInfo,
  },
  '/user/sendEmailConfirmation': {
    method: 'POST',
    summary: 'Send the link that confirms the e-mail address again',
    access: anyMember,
    output: done,
  },
  '/user/confirmEmail': {
    method: 'POST',
    summary: "Confirm an e-mail address with the link's token",
    access: anyone,
    input: body({ token: required(opaque) }),
    output: done,
  },
  '/user/devices': {
    method: 'GET',
    summary: 'Where the member is signed in',
    access: anyMember,
    output: record({
      devices: list(
        record({
          id: text,
          browser: text.nullable(),
          system: text.nullable(),
          signedInAt: instant,
          lastSeenAt: instant,
          current: bool,
        }),
      ),
    }),
  },
  '/user/devices/signOut': {
    method: 'POST',
    summary: 'Sign one device out or, with no deviceId, all the others',
    access: anyMember,
    input: body({ deviceId: optional(opaque) }),
    output: done,
  },
} as const satisfies Calls;
