import type { Profile } from '#shared/contracts/records/profile.ts';

/** Chooses between "his", "her" and "their" in a text. */
export const genderOf = ({ userDetails }: Profile) => userDetails.personalDetails.gender ?? 'other';
