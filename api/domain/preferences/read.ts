import type { Range } from '#shared/domain/input/range.ts';
import { RANKED_PREFERENCES, type RankedPreference } from '#shared/domain/preferences/fields.ts';
import { listItems } from '#shared/domain/preferences/lists.ts';
import { readRange, type RangePreference } from '#shared/domain/preferences/ranges.ts';
import { memoize } from '#shared/domain/memoize.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { readEducation } from './degrees.ts';
import { readStates, readTerms } from './names.ts';

// The text of each field is the only thing stored, whether a form or a person wrote it. Ranges and
// choices are always read from it, so the two cannot drift apart.

type Preferences = {
  [Field in RankedPreference]?: Field extends RangePreference ? Range : string[];
};

/** The contract has checked these already. */
const readChoices = (text: string) => listItems(text).filter((choice) => choice !== 'Any');

const READERS: {
  [Field in RankedPreference]: (text: string, own: PartialDetails) => Preferences[Field];
} = {
  PPAge: memoize((text) => readRange('PPAge', text)),
  PPHeight: memoize((text) => readRange('PPHeight', text)),
  PPAnnualIncome: memoize((text) => readRange('PPAnnualIncome', text)),
  PPMarriageStatus: readChoices,
  PPReligion: (text, own) => readTerms('religion', text, own.personalDetails?.religion),
  PPCaste: (text, own) => readTerms('caste', text, own.personalDetails?.caste),
  PPMotherTongue: (text, own) => readTerms('motherTongue', text, own.personalDetails?.motherTongue),
  PPEducation: memoize(readEducation),
  PPResidingState: memoize(readStates),
  PPResidingCity: (text, own) => readTerms('city', text, own.addressDetails?.city),
  PPDiet: readChoices,
  PPMangal: readChoices,
};

/** What a member asks for, without the fields where anything will do. */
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
  return { preferences, unread };
}
