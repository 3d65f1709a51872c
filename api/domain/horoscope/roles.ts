import type { Gender } from '#shared/domain/choices.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';

export type Role = 'bride' | 'groom' | 'either';

/**
 * The tables need a bride and a groom. A member of gender `other` takes the place that the other
 * person leaves free, and a pair that settles nothing is counted both ways.
 */
export function roleOf({ personalDetails }: PartialDetails, other: Gender): Role {
  const own = personalDetails?.gender ?? 'other';
  if (own === other) return 'either';
  return own === 'Female' || other === 'Male' ? 'bride' : 'groom';
}

export const roleBetween = (own: PartialDetails, other: PartialDetails) =>
  roleOf(own, other.personalDetails?.gender ?? 'other');

/** Every [bride, groom] that the two sides' possible places make. */
export function couplesOf(role: Role, own: number[], other: number[]): [number, number][] {
  const couples: [number, number][] = [];
  for (const mine of own) {
    for (const theirs of other) {
      if (role !== 'groom') couples.push([mine, theirs]);
      if (role !== 'bride') couples.push([theirs, mine]);
    }
  }
  return couples;
}
