/** From the lowest. As a filter, each means "this or above". */
// prettier-ignore
export const EDUCATION_LEVELS = [
  'tenth', 'twelfth', 'diploma', 'graduate', 'postgraduate', 'doctorate',
] as const;
export type EducationLevel = (typeof EDUCATION_LEVELS)[number];

/** What a family writes to ask for each level. */
export const LEVEL_NAMES: Record<EducationLevel, string> = {
  tenth: '10th or above',
  twelfth: '12th or above',
  diploma: 'Diploma or above',
  graduate: 'Graduate',
  postgraduate: 'Postgraduate',
  doctorate: 'Ph.D.',
};
