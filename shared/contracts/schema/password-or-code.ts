import { optional, requiredUnless } from './input.ts';
import { code, password } from './kinds.ts';

/** A member with no password sends an `identity` code from /user/sendAccountCode. */
export const passwordOrCode = { password: requiredUnless('otp', password), otp: optional(code) };
