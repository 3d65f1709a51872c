import { addDays, addYears, dayInIndia } from '#shared/domain/calendar.ts';
import type { Gender } from '#shared/domain/choices.ts';
import type { Config } from '#api/platform/config/config.ts';
import { createChance, type Chance } from '../../drawings/chance.ts';
import { FIXED_MEMBERS } from '../fixed-members.ts';
import { COMMUNITIES, MARATHA, type Community } from './communities.ts';
import { dayOfNakshatra } from './horoscopes.ts';
import { FOR_ANYONE, type Name } from './names.ts';
import { SHOWCASE } from './showcase.ts';

/** Who a demo member is: all that their portrait and their document show. */
export interface Identity {
  /** Their place in the order of seeding, from which everything else about them follows. */
  serial: number;
  gender: Gender;
  community: Community;
  firstName: Name;
  fatherName: Name;
  lastName: Name;
  /** Whether the father's name is their middle name, as is usual in Maharashtra. */
  hasMiddleName: boolean;
  script: keyof Name;
  /** On the day they joined. */
  age: number;
  dateOfBirth: string;
}

const USUAL_YOUNGEST: Record<Gender, number> = { Male: 24, Female: 21, other: 24 };

function genderOf(serial: number, chance: Chance): Gender {
  if (serial % 45 === 44) return 'other';
  return chance.odds(0.52) ? 'Male' : 'Female';
}

function dateOfBirthOf(serial: number, chance: Chance, latest: string): string {
  const chosen = SHOWCASE[serial];
  return chosen
    ? dayOfNakshatra(chosen.nakshatra, addDays(latest, -30), chosen.timeOfBirth)
    : addDays(latest, -chance.whole(2, 360));
}

export function inventIdentity({ minimumAge }: Config, serial: number, joinedAt: number): Identity {
  const chance = createChance(`identity ${serial}`);
  const fixed = FIXED_MEMBERS[serial];
  const gender = fixed?.gender ?? genderOf(serial, chance);
  const community = fixed ? MARATHA : chance.weighted(COMMUNITIES);
  const { men, women, fathers } = community.givenNames;
  const older = chance.odds(0.08) ? chance.whole(8, 22) : chance.whole(0, 4) + chance.whole(0, 5);
  const age = Math.max(minimumAge[gender], USUAL_YOUNGEST[gender] + (fixed ? 5 : older));
  return {
    serial,
    gender,
    community,
    firstName:
      fixed?.firstName ?? chance.pick({ Male: men, Female: women, other: FOR_ANYONE }[gender]),
    fatherName: fixed?.fatherName ?? chance.pick(fathers),
    lastName: fixed?.lastName ?? chance.pick(community.surnames),
    hasMiddleName: community.motherTongue === 'Marathi' || chance.odds(0.4),
    script: !fixed && chance.odds(1 / 8) ? 'devanagari' : 'latin',
    age,
    dateOfBirth: dateOfBirthOf(serial, chance, dayInIndia(addYears(joinedAt, -age))),
  };
}
