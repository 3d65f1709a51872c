import { plainText } from '#shared/domain/input/clean.ts';
import { parseCountry } from '#shared/domain/input/country.ts';
import type { Range } from '#shared/domain/input/range.ts';
import {
  mustsIn,
  RANKED_PREFERENCES,
  type RankedPreference,
} from '#shared/domain/preferences/fields.ts';
import { listItems } from '#shared/domain/preferences/lists.ts';
import { readRange, type RangePreference } from '#shared/domain/preferences/ranges.ts';
import { memoize } from '#shared/domain/memoize.ts';
import { soleTermIn, termsIn, type TextKind } from '#shared/domain/reading/reader.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { valueIn, type DetailField } from '#shared/profile/fields.ts';
import { readEducation } from './degrees.ts';
import { readList, readStates, readTerms, words } from './names.ts';

// The text of each field is the only thing stored, whether a form or a person wrote it. Ranges and
// choices are always read from it, so the two cannot drift apart.

type Preferences = {
  [Field in RankedPreference]?: Field extends RangePreference ? Range : string[];
};

/** The contract has checked these already. */
const readChoices = memoize((text) => listItems(text).filter((choice) => choice !== 'Any'));

/** The member's own answer is what "same caste" means. */
function termsReader(kind: TextKind, field: DetailField) {
  const read = memoize((both) => {
    const [text, own] = JSON.parse(both) as [string, string | null];
    return readTerms(kind, text, own);
  });
  return (text: string, own: PartialDetails) => read(JSON.stringify([text, valueIn(own, field)]));
}

const listedOccupation = (phrase: string) => soleTermIn('occupation', phrase);
const occupationsIn = (phrase: string) => termsIn('occupation', phrase);

function countryIn(phrase: string): string[] {
  const country = parseCountry(phrase);
  return country.ok ? [country.value] : [];
}

/** "India or abroad" would be read as India alone. */
const ABROAD = words('abroad|overseas|foreign|nri|europe|gulf|(?:वि|पर)देश\\S*');

const readCountries = (text: string) =>
  plainText(text).search(ABROAD) < 0 ? readList(text, countryIn, countryIn) : undefined;

const READERS: {
  [Field in RankedPreference]: (text: string, own: PartialDetails) => Preferences[Field];
} = {
  PPAge: memoize((text) => readRange('PPAge', text)),
  PPHeight: memoize((text) => readRange('PPHeight', text)),
  PPAnnualIncome: memoize((text) => readRange('PPAnnualIncome', text)),
  PPMarriageStatus: readChoices,
  PPReligion: termsReader('religion', 'religion'),
  PPCaste: termsReader('caste', 'caste'),
  PPMotherTongue: termsReader('motherTongue', 'motherTongue'),
  PPEducation: memoize(readEducation),
  PPResidingCountry: memoize(readCountries),
  PPResidingState: memoize(readStates),
  PPResidingCity: termsReader('place', 'city'),
  PPDiet: readChoices,
  PPMangal: readChoices,
  PPSubCaste: termsReader('caste', 'subCaste'),
  PPOccupation: memoize((text) => readList(text, listedOccupation, occupationsIn)),
  PPChildren: readChoices,
  PPSmoking: readChoices,
  PPDrinking: readChoices,
  PPDisability: readChoices,
};

/** What a member asks for, without the fields where anything will do. Only those can be musts. */
export function readPreferences(details: PartialDetails) {
  const preferences: Preferences = {};
  const unread: RankedPreference[] = [];
  for (const field of RANKED_PREFERENCES) {
    const text = details.partnerpreferences?.[field];
    if (!text) continue;
    const wanted = READERS[field](text, details);
    if (!wanted) unread.push(field);
    else if (Object.values(wanted).some(Boolean)) Object.assign(preferences, { [field]: wanted });
  }
  const musts = mustsIn(details.partnerpreferences?.PPMusts).filter((field) => preferences[field]);
  return { preferences, unread, musts };
}
