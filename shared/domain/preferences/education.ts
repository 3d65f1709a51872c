/** What a family may ask for in place of single degrees. */
export const EDUCATION_GROUPS = ['Graduate', 'Postgraduate', 'Engineering', 'Medicine'] as const;

export const isEducationGroup = (item: string): item is (typeof EDUCATION_GROUPS)[number] =>
  EDUCATION_GROUPS.some((group) => group === item);
