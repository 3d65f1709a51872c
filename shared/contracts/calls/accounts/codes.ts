import { anyMember, anyone } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { memberInfo } from '../../records/member.ts';
import { body, flag, optional, required } from '../../schema/input.ts';
import { choice, code, mobile } from '../../schema/kinds.ts';
import { bool, done, record, text } from '../../schema/output.ts';

export const codeCalls = {
  '/user/sendCode': {
    method: 'POST',
    summary:
      'Send a code by SMS, to join or sign in, or for a forgotten password. Every number gets the same answer. With `membersOnly`, the cap for the day is near and only a number that opens a profile gets the code',
    access: anyone,
    input: body({
      mobileNumber: required(mobile),
      purpose: optional(choice(['signIn', 'password'] as const)),
    }),
    output: record({ membersOnly: bool }),
  },
  '/user/loginWithCode': {
    method: 'POST',
    summary: 'Sign in with a code. `notMine` disowns an account that never confirmed this number',
    access: anyone,
    input: body({ mobileNumber: required(mobile), otp: required(code), notMine: flag() }),
    output: record({ token: text, id: text, message: text }),
  },
  '/user/sendAccountCode': {
    method: 'POST',
    summary:
      "Send a code that stands in for the password, or one that proves a number: the member's, or `mobileNumber`",
    access: anyMember,
    input: body({
      purpose: required(choice(['identity', 'number'] as const)),
      mobileNumber: optional(mobile),
    }),
    output: done,
  },
  '/user/confirmMobile': {
    method: 'POST',
    summary: "Confirm the member's number with a `number` code",
    access: anyMember,
    input: body({ otp: required(code) }),
    output: memberInfo,
  },
} as const satisfies Calls;
