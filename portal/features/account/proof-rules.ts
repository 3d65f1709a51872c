import { useSite } from '#portal/common/use-site.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { wholeCode } from '#portal/entities/sms-code/whole-code.ts';
import { optional, required } from '#shared/contracts/schema/input.ts';
import { code, password } from '#shared/contracts/schema/kinds.ts';

export const NO_PROOF = { password: '', otp: '' };

/** The schema's fields for `ProofField`. Only the one that it shows is required. */
export function useProofRules() {
  const { hasPassword } = useMember();
  const { otpDigits } = useSite();
  return {
    password: hasPassword ? required(password) : optional(password),
    otp: hasPassword ? optional(code) : wholeCode(otpDigits),
  };
}
