import { ROLES } from '#shared/domain/staff.ts';
import { anyone, owners, STAFF_RESTRICTIONS, staffDespite } from '../access.ts';
import type { Calls } from '../contract.ts';
import { staffRecord, staffSelf } from '../records/staff.ts';
import { body, flag, optional, required } from '../schema/input.ts';
import { choice, mobile, newPassword, opaque, password, textOrNumber } from '../schema/kinds.ts';
import { bool, done, list, record, text } from '../schema/output.ts';
import { wholeName } from '../schema/profile-kinds.ts';

/** Six digits from the authenticator app, or a recovery code. */
const secondFactor = textOrNumber(40);

/** The password is shown once, and must be changed at the first sign-in. */
const withTemporaryPassword = record({ staff: staffRecord, temporaryPassword: text });

export const staffCalls = {
  '/admin/login': {
    method: 'POST',
    summary: 'Staff sign-in. Answers CODE_REQUIRED when it also needs an authenticator code',
    access: anyone,
    input: body({
      mobileNumber: required(mobile),
      password: required(password),
      code: optional(secondFactor),
    }),
    output: record({ token: text, message: text, staff: staffSelf }),
  },
  '/admin/logout': {
    method: 'POST',
    summary: 'Sign out',
    access: staffDespite(...STAFF_RESTRICTIONS),
    output: done,
  },
  '/admin/session': {
    method: 'GET',
    summary: 'The signed-in staff member, or null. It does not count as activity',
    access: anyone,
    output: record({ staff: staffSelf.nullable() }),
  },
  '/admin/keepAwake': {
    method: 'POST',
    summary: 'Say that someone is at the keyboard, so that the console does not lock',
    access: staffDespite('mustChangePassword', 'mustEnrol'),
    output: done,
  },
  '/admin/lock': {
    method: 'POST',
    summary: 'Lock this sign-in until the password is given again',
    access: staffDespite(...STAFF_RESTRICTIONS),
    output: done,
  },
  '/admin/unlock': {
    method: 'POST',
    summary: 'Unlock this sign-in',
    access: staffDespite(...STAFF_RESTRICTIONS),
    input: body({ password: required(password) }),
    output: staffSelf,
  },
  '/admin/changePassword': {
    method: 'POST',
    summary: "Change one's own password, which signs other devices out",
    access: staffDespite('mustChangePassword', 'mustEnrol'),
    input: body({ oldPassword: required(password), newPassword: required(newPassword) }),
    output: staffSelf,
  },
  '/admin/authenticator/start': {
    method: 'POST',
    summary: 'Get a secret for an authenticator app',
    access: staffDespite('mustEnrol'),
    output: record({ secret: text, uri: text }),
  },
  '/admin/authenticator/confirm': {
    method: 'POST',
    summary: "Finish enrolling with the app's code, and get the recovery codes, shown once",
    access: staffDespite('mustEnrol'),
    input: body({ code: required(secondFactor) }),
    output: record({ recoveryCodes: list(text) }),
  },
  '/admin/staff': {
    method: 'GET',
    summary: 'All staff',
    access: owners,
    output: record({ staff: list(staffRecord), authenticatorRequired: bool }),
  },
  '/admin/staff/create': {
    method: 'POST',
    summary: 'Add a staff member',
    access: owners,
    input: body({
      name: required(wholeName),
      mobileNumber: required(mobile),
      role: required(choice(ROLES)),
    }),
    output: withTemporaryPassword,
  },
  '/admin/staff/update': {
    method: 'POST',
    summary:
      'Set a role or the permission to take money, or disable or enable. The last owner stays',
    access: owners,
    input: body({
      staffId: required(opaque),
      role: optional(choice(ROLES)),
      takesMoney: flag(),
      disabled: flag(),
    }),
    output: staffRecord,
  },
  '/admin/staff/reset': {
    method: 'POST',
    summary: 'Give a temporary password, forget the authenticator and sign every device out',
    access: owners,
    input: body({ staffId: required(opaque) }),
    output: withTemporaryPassword,
  },
  '/admin/staff/requireAuthenticator': {
    method: 'POST',
    summary: 'Say whether all staff must use an authenticator app',
    access: owners,
    input: body({ required: flag().required('required') }),
    output: done,
  },
} as const satisfies Calls;
