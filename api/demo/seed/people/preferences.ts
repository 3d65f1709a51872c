import { listText } from '#shared/domain/preferences/lists.ts';
import { writeRange } from '#shared/domain/preferences/ranges.ts';
import type { Chance } from '../../drawings/chance.ts';
import type { WholeDetails } from './details.ts';
import type { Identity } from './identity.ts';

type Preferences = WholeDetails['partnerpreferences'];

/** How much older and taller a partner is hoped to be, in years and inches. */
const GAPS = {
  Male: { years: [-6, 0], inches: [-8, -1] },
  Female: { years: [0, 6], inches: [2, 10] },
  other: { years: [-4, 4], inches: [-5, 5] },
} as const;

/** As people write them when they do not use the form. */
const IN_OWN_WORDS: Preferences[] = [
  { PPEducation: 'Any graduate', PPAnnualIncome: '4 LPA+', PPCaste: 'Caste no bar' },
  { PPEducation: 'पदवीधर', PPAnnualIncome: '३ लाखांपेक्षा जास्त', PPResidingCity: 'पुणे किंवा मुंबई' },
  { PPEducation: 'कोई भी', PPCaste: 'सजातीय', PPResidingState: 'महाराष्ट्र' },
];

export function inventPreferences(
  chance: Chance,
  { gender, age }: Identity,
  own: Omit<WholeDetails, 'partnerpreferences'>,
): Preferences {
  if (chance.odds(0.08)) return {};
  if (chance.odds(0.08)) return chance.pick(IN_OWN_WORDS);

  const { personalDetails: personal, basicDetails: basic, addressDetails: home } = own;
  const { years, inches } = GAPS[gender];
  const taller = (by: number) => Math.round((Math.round(basic.height / 2.54) + by) * 2.54);
  const perhaps = (odds: number, text?: string | null) => (chance.odds(odds) && text) || null;
  const leastIncome = chance.pick(gender === 'Female' ? [3, 5, 6, 8] : [2, 3, 4]) * 100_000;
  const isVegetarian = basic.diet === 'vegetarian' || basic.diet === 'jain';
  return {
    PPAge: writeRange('PPAge', { min: Math.max(21, age + years[0]), max: age + years[1] + 1 }),
    PPHeight: perhaps(
      0.7,
      writeRange('PPHeight', { min: taller(inches[0]), max: taller(inches[1]) }),
    ),
    PPAnnualIncome: perhaps(0.5, writeRange('PPAnnualIncome', { min: leastIncome })),
    PPMarriageStatus: perhaps(0.7, personal.marriageStatus === 'Single' ? 'Single' : null),
    PPReligion: perhaps(0.8, personal.religion),
    PPCaste: perhaps(0.55, personal.caste),
    PPMotherTongue: perhaps(0.5, personal.motherTongue),
    PPEducation: perhaps(
      0.75,
      chance.pick(['Graduate', 'Graduate', 'Postgraduate', 'Engineering']),
    ),
    PPResidingCountry: 'India',
    PPResidingState: perhaps(0.6, home.state),
    PPResidingCity: perhaps(0.35, listText([home.city, chance.pick(['Pune', 'Mumbai'])])),
    PPDiet: perhaps(0.7, isVegetarian ? basic.diet : null),
    PPMangal: perhaps(0.5, basic.mangal === 'yes' ? 'yes, partial' : null),
    PPChildren: perhaps(0.3, personal.marriageStatus === 'Single' ? null : 'none, livingApart'),
    PPSmoking: perhaps(0.15, 'no'),
    PPDrinking: perhaps(0.1, chance.pick(['no', 'occasionally'])),
    PPMusts: perhaps(0.1, chance.pick(['PPAge', 'PPReligion', 'PPMarriageStatus, PPDiet'])),
  };
}
