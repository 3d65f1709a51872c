import type { PreferenceVerdict } from './fields.ts';

/** One count on a match's card, such as "5 of 6". */
export interface Count {
  met: number;
  of: number;
}

/** A preference on which the profile is silent is not met. */
export const countOf = (checks: { verdict: PreferenceVerdict }[]): Count => ({
  met: checks.filter(({ verdict }) => verdict === 'met').length,
  of: checks.length,
});

const orWhole = (count: Count) => (count.of === 0 ? { met: 1, of: 1 } : count);

/**
 * What matches are ranked by: the average of the two counts as shares, from 0 to 1. Someone who
 * asks for nothing is wholly satisfied. There is one division, so equal averages are equal numbers.
 */
export function shareMet(oneWay: Count, otherWay: Count): number {
  const [one, other] = [orWhole(oneWay), orWhole(otherWay)];
  return (one.met * other.of + other.met * one.of) / (2 * one.of * other.of);
}
