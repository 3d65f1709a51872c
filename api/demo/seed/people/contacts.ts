import type { Language } from '#shared/domain/languages.ts';
import type { Chance } from '../../drawings/chance.ts';
import { FIXED_MEMBERS } from '../fixed-members.ts';
import type { Identity } from './identity.ts';

/** Unbroken runs, so that no one takes them for real people's numbers. */
const FIRST_NUMBER = { member: 9_000_100_000, father: 8_000_100_000, mother: 7_000_100_000 };

export const mobileOf = (whose: keyof typeof FIRST_NUMBER, serial: number) =>
  String(FIRST_NUMBER[whose] + serial);

function languageOf(chance: Chance, { script, community }: Identity): Language {
  if (script === 'latin' && chance.odds(0.8)) return 'en';
  return community.motherTongue === 'Marathi' ? 'mr' : 'hi';
}

export function inventContacts(chance: Chance, who: Identity) {
  const fixed = FIXED_MEMBERS[who.serial];
  const name = `${who.firstName.latin}.${who.lastName.latin}`.toLowerCase().replace("'", '');
  return {
    mobileNumber: fixed?.mobileNumber ?? mobileOf('member', who.serial),
    email: `${name}${fixed ? '' : who.serial}@example.com`,
    language: fixed ? 'en' : languageOf(chance, who),
  };
}
