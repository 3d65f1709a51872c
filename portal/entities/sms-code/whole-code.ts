import { required } from '#shared/contracts/schema/input.ts';
import { code } from '#shared/contracts/schema/kinds.ts';

/** Checked in the form, so that a slip of the finger does not use up one of the few guesses. */
export const wholeCode = (digits: number) =>
  required(code).test(
    'length',
    'codeLength',
    (typed: unknown) => typeof typed !== 'string' || typed.length === digits,
  );
