/** What the owners of a new site are asked to do, in the order in which it is listed. */
export const SETUP_STEPS = [
  'name',
  'logo',
  'contacts',
  'grievanceOfficer',
  'fee',
  'registration',
  'about',
  'refund',
  'staff',
  'members',
] as const;
export type SetupStep = (typeof SETUP_STEPS)[number];
