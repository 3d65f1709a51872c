import { GAN_OF_NAKSHATRA, NADI_OF_NAKSHATRA } from '#shared/domain/horoscope/nadi-and-gan.ts';
import { GANS, NADIS } from '#shared/domain/choices.ts';
import { SECTS } from '#shared/domain/sects.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import { createChance, type Chance } from '../../drawings/chance.ts';
import type { WholeDetails } from './details.ts';
import type { Identity } from './identity.ts';

type Some<Group extends keyof WholeDetails> = Partial<WholeDetails[Group]>;

const WORK: Record<string, [field: string, employer?: string]> = {
  'Software engineer': ['IT', 'Example Infotech'],
  Engineer: ['Manufacturing', 'Specimen Motors'],
  Teacher: ['Education', 'Namuna Vidyalaya'],
  Professor: ['Education', 'Namuna College'],
  'Bank employee': ['Banking and finance', 'Namuna Sahakari Bank'],
  'Chartered accountant': ['Banking and finance'],
  Doctor: ['Healthcare', 'Sample Hospital'],
  Nurse: ['Healthcare', 'Sample Hospital'],
  Pharmacist: ['Healthcare'],
  'Government service': ['Government'],
  Police: ['Defence and police'],
  Business: ['Trade'],
  Farmer: ['Agriculture'],
  Lawyer: ['Law'],
  Architect: ['Construction'],
};
const FATHERS_WORK = ['Farmer', 'Business', 'Teacher', 'Government service', 'Retired'];
const MOTHERS_WORK = ['Homemaker', 'Homemaker', 'Homemaker', 'Teacher', 'Nurse'];
const DISABLED: Some<'personalDetails'>[] = [
  { disability: 'physical', aboutDisability: 'A slight limp. I drive and travel on my own.' },
  { disability: 'hearingOrSpeech', aboutDisability: 'I wear a hearing aid.' },
];

function children(chance: Chance): Some<'personalDetails'> {
  if (chance.odds(0.6)) return { children: 'none' };
  return {
    children: chance.pick(['livingWithMe', 'livingWithMe', 'livingApart']),
    aboutChildren: `A ${chance.pick(['son', 'daughter'])}, aged ${chance.whole(2, 6)}`,
  };
}

function personal(chance: Chance, own: WholeDetails['personalDetails']): Some<'personalDetails'> {
  const sects = SECTS[own.religion] ?? [];
  const usualSect = own.religion !== 'Hindu' || chance.odds(0.1) ? sects[0] : undefined;
  return {
    sect: sects.find((sect) => sect === own.caste) ?? usualSect,
    ...(own.marriageStatus !== 'Single' && children(chance)),
    ...(chance.odds(0.03) ? chance.pick(DISABLED) : chance.odds(0.7) && { disability: 'none' }),
  };
}

function basic(chance: Chance, details: WholeDetails): Some<'basicDetails'> {
  const { occupation, nakshatra } = details.basicDetails;
  const [workField, employer] = WORK[occupation ?? ''] ?? [];
  const star = SUGGESTIONS.nakshatra.indexOf(nakshatra ?? '');
  return {
    workField,
    ...(employer && chance.odds(0.7) && { employer, workCity: details.addressDetails.city }),
    ...(chance.odds(0.7) && {
      smoking: chance.odds(0.93) ? 'no' : 'occasionally',
      drinking: chance.odds(0.8) ? 'no' : 'occasionally',
      willingToMove: chance.pick(['yes', 'maybe', 'maybe', 'no']),
    }),
    ...(nakshatra &&
      chance.odds(0.6) && {
        nadi: NADIS[NADI_OF_NAKSHATRA[star % NADI_OF_NAKSHATRA.length] ?? 0],
        gan: GANS[GAN_OF_NAKSHATRA[star] ?? 0],
      }),
  };
}

function family(chance: Chance, { community, lastName, script }: Identity): Some<'familyDetails'> {
  const related = community.surnames.filter((name) => name !== lastName && chance.odds(0.3));
  const surnames = related.slice(0, 4).map((name) => name[script]);
  return {
    ...(chance.odds(0.7) && {
      fatherOccupation: chance.pick(FATHERS_WORK),
      motherOccupation: chance.pick(MOTHERS_WORK),
    }),
    relatedSurnames: surnames.join(', ') || undefined,
  };
}

/** Adds the optional answers that follow from the rest. As in life, many are left out. */
export function withParticulars(who: Identity, details: WholeDetails): WholeDetails {
  const chance = createChance(`particulars ${who.serial}`);
  const { personalDetails, basicDetails, familyDetails } = details;
  return {
    ...details,
    personalDetails: { ...personal(chance, personalDetails), ...personalDetails },
    basicDetails: { ...basic(chance, details), ...basicDetails },
    familyDetails: { ...family(chance, who), ...familyDetails },
  };
}
