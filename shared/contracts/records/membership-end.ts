import { bool, instant } from '../schema/output.ts';

export const membershipEnd = {
  /** `null` before the first payment, and for a membership that runs until marriage. */
  paidUntil: instant.nullable(),
  /** Left out unless it is true. */
  untilMarriage: bool.optional(),
};

export interface MembershipEnd {
  paidUntil: string | null;
  untilMarriage?: boolean;
}
