import { writeRange } from '#shared/domain/preferences/ranges.ts';
import type { WholeDetails } from './details.ts';
import { trueHoroscope } from './horoscopes.ts';

const BOTH_WANT = {
  PPMarriageStatus: 'Single',
  PPReligion: 'Hindu',
  PPCaste: 'Maratha, Kunbi',
  PPMotherTongue: 'Marathi',
  PPEducation: 'Graduate',
  PPResidingCountry: 'India',
  PPResidingState: 'Maharashtra',
};

/** The first two members, whose logins are printed. They suit each other, and many others. */
export const SHOWCASE = [
  {
    nakshatra: 'Hasta',
    timeOfBirth: '06:45',
    basic: {
      education: 'B.E.',
      occupation: 'Software engineer',
      income: 1_400_000,
      height: 175,
      weight: 72,
    },
    wants: {
      PPAge: writeRange('PPAge', { min: 23, max: 30 }),
      PPHeight: writeRange('PPHeight', { min: 152, max: 173 }),
    },
  },
  {
    nakshatra: 'Mrigashira',
    timeOfBirth: '18:30',
    basic: {
      education: 'MBA',
      occupation: 'Bank employee',
      income: 840_000,
      height: 163,
      weight: 56,
    },
    wants: {
      PPAge: writeRange('PPAge', { min: 26, max: 33 }),
      PPHeight: writeRange('PPHeight', { min: 168 }),
      PPAnnualIncome: writeRange('PPAnnualIncome', { min: 600_000 }),
    },
  },
];

export function withShowcaseDetails(serial: number, details: WholeDetails): WholeDetails {
  const member = SHOWCASE[serial];
  if (!member) return details;
  const { timeOfBirth, basic, wants } = member;
  const { personalDetails, basicDetails } = details;
  const horoscope = trueHoroscope(personalDetails.dateOfBirth, timeOfBirth);
  return {
    ...details,
    personalDetails: { ...personalDetails, timeOfBirth, marriageStatus: 'Single' },
    basicDetails: { ...basicDetails, ...basic, ...horoscope, gunaMilan: 'yes', mangal: 'no' },
    partnerpreferences: { ...BOTH_WANT, ...wants },
  };
}
