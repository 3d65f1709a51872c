import type { Diet, MarriageStatus } from '#shared/domain/choices.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { Details } from '#shared/profile/details.ts';
import type { Chance } from '../../drawings/chance.ts';
import { inventAboutMe } from './about-me.ts';
import { inventCareer } from './careers.ts';
import { mobileOf } from './contacts.ts';
import { inventHoroscope } from './horoscopes.ts';
import type { Identity } from './identity.ts';
import type { Name } from './names.ts';
import { withParticulars } from './particulars.ts';
import type { Place } from './places.ts';
import { inventPreferences } from './preferences.ts';
import { withShowcaseDetails } from './showcase.ts';

export type WholeDetails = Required<Omit<Details, 'ownFields'>>;

const BUILDINGS = ['Specimen Residency', 'Example Heights', 'Sample Society', 'Namuna Niwas'];
const GOTRAS = ['Kashyap', 'Bharadwaj', 'Vasishtha', 'Gautam', 'Atri', 'Kaushik', 'Shandilya'];
const DEVAKS = ['Panchpalvi', 'Kalamb', 'Vad', 'Suryaphool', 'Umbar'];
const KULDAIVATS = ['Khandoba, Jejuri', 'Tulja Bhavani, Tuljapur', 'Jyotiba, Kolhapur'];
const USUAL_INCHES = { Male: 68, Female: 63, other: 65 };

const twoDigits = (value: number) => String(value).padStart(2, '0');

function marriageStatusAt(chance: Chance, age: number): MarriageStatus {
  if (!chance.odds((age - 27) / 18)) return 'Single';
  return chance.pick(['Divorced', 'Divorced', 'Divorced', 'Widowed', 'Separated']);
}

function dietOf(chance: Chance, { community }: Identity): Diet {
  if (community.religion === 'Jain') return 'jain';
  if (community.isVegetarian) return chance.odds(0.85) ? 'vegetarian' : 'eggetarian';
  return chance.odds(0.75) ? 'nonVegetarian' : 'vegetarian';
}

function personal(
  chance: Chance,
  who: Identity,
  language: Language,
  bornIn: Place,
): WholeDetails['personalDetails'] {
  const { community, script } = who;
  const hasSubCaste = community.subCastes.length > 0 && chance.odds(0.7);
  const time = `${twoDigits(chance.whole(0, 23))}:${twoDigits(chance.whole(0, 59))}`;
  return {
    firstName: who.firstName[script],
    middleName: who.hasMiddleName ? who.fatherName[script] : null,
    lastName: who.lastName[script],
    dateOfBirth: who.dateOfBirth,
    timeOfBirth: chance.odds(0.85) ? time : null,
    marriageStatus: marriageStatusAt(chance, who.age),
    bornPlace: bornIn.city,
    gender: who.gender,
    religion: community.religion,
    caste: community.caste,
    subCaste: hasSubCaste ? chance.pick(community.subCastes) : null,
    bloodGroup: chance.weighted([
      ['B+', 30],
      ['O+', 29],
      ['A+', 22],
      ['AB+', 8],
      ['O-', 2],
      ['B-', 2],
      [null, 7],
    ]),
    managedBy: chance.weighted([
      ['self', 11],
      ['parent', 7],
      ['sibling', 1],
      ['relative', 1],
    ]),
    motherTongue: community.motherTongue,
    aboutMe: chance.odds(0.85) ? inventAboutMe(chance, language) : null,
  };
}

function basic(chance: Chance, who: Identity): WholeDetails['basicDetails'] {
  const inches = USUAL_INCHES[who.gender] + chance.whole(-2, 2) + chance.whole(-2, 2);
  const height = Math.round(inches * 2.54);
  return {
    ...inventCareer(chance, who.age),
    height,
    weight: Math.round(chance.between(19.5, 26) * (height / 100) ** 2),
    diet: dietOf(chance, who),
  };
}

function family(chance: Chance, who: Identity, bornIn: Place): WholeDetails['familyDetails'] {
  const { community, script, serial } = who;
  const relative = (name: Name) => `${name[script]} ${who.lastName[script]}`;
  const sibling = (pool: Name[]) =>
    relative(chance.pick(pool.filter(({ latin }) => latin !== who.firstName.latin)));
  const [brothers, sisters] = [chance.pick([0, 1, 1, 2]), chance.pick([0, 0, 1, 2])];
  const isHindu = community.religion === 'Hindu';
  return {
    motherName: relative(chance.pick(community.givenNames.mothers)),
    motherMobileNumber: chance.odds(0.6) ? mobileOf('mother', serial) : null,
    fatherName: relative(who.fatherName),
    fatherMobileNumber: chance.odds(0.9) ? mobileOf('father', serial) : null,
    numOfBrothers: String(brothers),
    numOfSisters: String(sisters),
    ...(brothers > 0 && { brotherName: sibling(community.givenNames.men) }),
    ...(sisters > 0 && { sisterName: sibling(community.givenNames.women) }),
    ...(isHindu && { gotra: chance.pick(GOTRAS) }),
    ...(isHindu && community.motherTongue === 'Marathi' && { kuldaivat: chance.pick(KULDAIVATS) }),
    ...(community.caste === 'Maratha' && { devak: chance.pick(DEVAKS) }),
    nativePlace: bornIn.city,
  };
}

function address(chance: Chance, { areas, ...place }: Place): WholeDetails['addressDetails'] {
  const [area, pincode] = chance.pick(areas);
  const flat = `Flat ${chance.whole(1, 9)}0${chance.whole(1, 6)}`;
  return {
    address: `${flat}, ${chance.pick(BUILDINGS)}, ${area}`,
    tempAddress: null,
    pincode,
    ...place,
  };
}

export function inventDetails(chance: Chance, who: Identity, language: Language): WholeDetails {
  const home = chance.weighted(who.community.places);
  const bornIn = chance.odds(0.65) ? home : chance.weighted(who.community.places);
  const personalDetails = personal(chance, who, language, bornIn);
  const own = {
    personalDetails,
    basicDetails: { ...basic(chance, who), ...inventHoroscope(chance, personalDetails) },
    familyDetails: family(chance, who, bornIn),
    addressDetails: address(chance, home),
  };
  const partnerpreferences = inventPreferences(chance, who, own);
  return withParticulars(who, withShowcaseDetails(who.serial, { ...own, partnerpreferences }));
}
