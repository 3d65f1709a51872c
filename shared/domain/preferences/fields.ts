import { listItems } from './lists.ts';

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
  'PPResidingCountry',
  'PPResidingState',
  'PPResidingCity',
  'PPDiet',
  'PPMangal',
  'PPSubCaste',
  'PPOccupation',
  'PPChildren',
  'PPSmoking',
  'PPDrinking',
  'PPDisability',
] as const;
export type RankedPreference = (typeof RANKED_PREFERENCES)[number];

export const isRankedPreference = (name: string): name is RankedPreference =>
  RANKED_PREFERENCES.some((preference) => preference === name);

/** The preferences that the text of `PPMusts` names. */
export const mustsIn = (text: string | null | undefined) =>
  listItems(text ?? '').filter(isRankedPreference);

/** `notStated`: the other profile does not say. */
export const PREFERENCE_VERDICTS = ['met', 'notMet', 'notStated'] as const;
export type PreferenceVerdict = (typeof PREFERENCE_VERDICTS)[number];
