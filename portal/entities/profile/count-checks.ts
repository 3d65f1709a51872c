import type { Check } from '#shared/contracts/records/compatibility.ts';
import type { Profile } from '#shared/contracts/records/profile.ts';

export const countChecks = (checks: Check[]) => ({
  met: checks.filter(({ verdict }) => verdict === 'met').length,
  count: checks.length,
});

/** Chooses between "his", "her" and "their" in a text. */
export const genderOf = ({ userDetails }: Profile) => userDetails.personalDetails.gender ?? 'other';
