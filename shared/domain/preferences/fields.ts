/** The preferences that rank matches, in the order shown. Skin colour must never be among them. */
export const RANKED_PREFERENCES = [
  'PPAge',
  'PPHeight',
  'PPAnnualIncome',
  'PPMarriageStatus',
  'PPReligion',
  'PPCaste',
  'PPMotherTongue',
  'PPEducation',
  'PPResidingState',
  'PPResidingCity',
  'PPDiet',
  'PPMangal',
] as const;
export type RankedPreference = (typeof RANKED_PREFERENCES)[number];

/** `notStated`: the other profile does not say. */
export const PREFERENCE_VERDICTS = ['met', 'notMet', 'notStated'] as const;
export type PreferenceVerdict = (typeof PREFERENCE_VERDICTS)[number];
