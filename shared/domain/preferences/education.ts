const BELOW_A_DEGREE = ['10th', '12th', 'ITI', 'Diploma'];
// prettier-ignore
const BACHELORS = [
  'B.A.', 'B.Com.', 'B.Sc.', 'B.E.', 'B.Tech.', 'B.Arch.', 'B.Ed.', 'B.Pharm.', 'BBA', 'BCA',
  'LL.B.', 'MBBS', 'BDS', 'BAMS', 'BHMS',
];
// prettier-ignore
const MASTERS_AND_ABOVE = [
  'M.A.', 'M.Com.', 'M.Sc.', 'M.E.', 'M.Tech.', 'MBA', 'MCA', 'M.D.', 'M.S.', 'CA', 'Ph.D.',
];

/** From the lowest. Listings hold these places as bits, so a change needs a new listing revision. */
export const DEGREES = [...BELOW_A_DEGREE, ...BACHELORS, ...MASTERS_AND_ABOVE];

/** What a family may ask for in place of single degrees. */
export const EDUCATION_GROUPS = {
  Graduate: [...BACHELORS, ...MASTERS_AND_ABOVE],
  Postgraduate: MASTERS_AND_ABOVE,
  Engineering: ['B.E.', 'B.Tech.', 'M.E.', 'M.Tech.'],
  Medicine: ['MBBS', 'BDS', 'BAMS', 'BHMS', 'M.D.', 'M.S.'],
};
export type EducationGroup = keyof typeof EDUCATION_GROUPS;

/** The degree, its equals and everything higher. */
export function degreesFrom(degree: string): string[] {
  if (BACHELORS.includes(degree)) return EDUCATION_GROUPS.Graduate;
  if (degree !== 'Ph.D.' && MASTERS_AND_ABOVE.includes(degree)) return MASTERS_AND_ABOVE;
  return DEGREES.slice(DEGREES.indexOf(degree));
}
