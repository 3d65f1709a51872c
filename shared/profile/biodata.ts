import type { BiodataSection } from './entry.ts';
import { FIELD, inOrder, isField, namesWith, type FieldWith } from './fields.ts';
import { OWN_KEYS, type OwnKey } from './own-fields.ts';

export const BIODATA_DESIGNS = ['paithani', 'peacock', 'jasmine'] as const;
export type BiodataDesign = (typeof BIODATA_DESIGNS)[number];

/** The line at the very top. With `own`, it is in the member's words. */
export const INVOCATIONS = [
  'none',
  'ganesha',
  'shri',
  'buddha',
  'jina',
  'bismillah',
  'waheguru',
  'love',
  'own',
] as const;

/** Customary on a biodata, so a member may write them there though the profile has none. */
export const ADDED_LINES = [
  'fatherOccupation',
  'motherOccupation',
  'relatives',
  'expectations',
] as const;

export type BiodataLine =
  | FieldWith<{ printed: string }>
  | (typeof ADDED_LINES)[number]
  | OwnKey
  | 'residence'
  | 'mobileNumber'
  | 'email';

/** The lines in this order, and then any other field that is printed in the section. */
const linesOf = (section: BiodataSection, order: BiodataLine[]) =>
  inOrder([...order.filter((line) => !isField(line)), ...namesWith('printed', section)], order);

/** Every line that a biodata can have under the name. */
// prettier-ignore
export const BIODATA_SECTIONS: Record<BiodataSection, readonly BiodataLine[]> = {
  personal: [...linesOf('personal', [
    'dateOfBirth', 'height', 'weight', 'skinColor', 'bloodGroup', 'disability', 'aboutDisability',
    'marriageStatus', 'children', 'aboutChildren', 'religion', 'sect', 'caste', 'subCaste',
    'motherTongue', 'diet', 'smoking', 'drinking', 'education', 'occupation', 'workField',
    'employer', 'workCity', 'workCountry', 'income', 'residence', 'state', 'residenceStatus',
    'willingToMove',
  ]), ...OWN_KEYS],
  horoscope: linesOf('horoscope', []),
  family: linesOf('family', [
    'fatherName', 'fatherOccupation', 'motherName', 'motherOccupation', 'numOfBrothers',
    'brotherName', 'numOfSisters', 'sisterName', 'maternalUncle', 'nativePlace', 'relatives',
  ]),
  words: linesOf('words', ['aboutMe', 'expectations']),
  contact: linesOf('contact', ['mobileNumber', 'fatherMobileNumber', 'motherMobileNumber', 'email']),
};
export const BIODATA_SECTION_NAMES = Object.keys(BIODATA_SECTIONS) as BiodataSection[];
export const BIODATA_LINES: readonly BiodataLine[] = Object.values(BIODATA_SECTIONS).flat();

export const BIODATA_FACTS = ['fullName', ...BIODATA_LINES] as const;
export type BiodataFact = (typeof BIODATA_FACTS)[number];
/** Values as the profile stores them. What is missing has no line. */
export type BiodataFacts = Partial<Record<BiodataFact, string>>;

/** Of the lines that are not simply a field. The address is printed with its PIN code. */
// prettier-ignore
const OTHER_LENGTHS = {
  fullName: 122, residence: 162, relatives: 300, expectations: 300, address: 315,
};
const NAME_LENGTH = 80;
export type WordedFact = FieldWith<{ reworded: true }> | keyof typeof OTHER_LENGTHS;

/**
 * What a member may word afresh for each language, with its greatest length. A profile has names
 * as the identity document spells them, and a Marathi biodata wants them in Devanagari.
 */
export const WORDING_LENGTHS = {
  ...Object.fromEntries(
    namesWith('reworded').map((name) => [name, FIELD[name].length ?? NAME_LENGTH]),
  ),
  ...OTHER_LENGTHS,
} as Record<WordedFact, number>;
export const WORDED_FACTS = BIODATA_FACTS.filter(
  (fact): fact is WordedFact => fact in WORDING_LENGTHS,
);

export const INVOCATION_LENGTH = 80;
export const LINK_LABEL_LENGTH = 40;
export const MAX_BIODATA_LINKS = 10;

/** `original` is the profile's value that `text` stands for. */
interface Wording {
  original?: string | null;
  text: string;
}
export type Wordings = Partial<Record<WordedFact, Wording>>;

/** A wording lapses when the profile's value changes, so that a biodata never tells an old story. */
export function wordingOf(fact: WordedFact, facts: BiodataFacts, wordings: Wordings = {}) {
  const wording = wordings[fact];
  return (wording?.original ?? undefined) === facts[fact] ? wording?.text : undefined;
}

/** The name and the chosen lines, in the member's wording. */
export function chosenFacts(
  facts: BiodataFacts,
  lines: readonly BiodataLine[],
  wordings?: Wordings,
): BiodataFacts {
  const worded = { ...facts };
  for (const fact of WORDED_FACTS) {
    worded[fact] = wordingOf(fact, facts, wordings)?.trim() || facts[fact];
  }
  const chosen: BiodataFacts = {};
  for (const fact of ['fullName', ...lines] as const) if (worded[fact]) chosen[fact] = worded[fact];
  return chosen;
}

/** The chosen photo while it is among the approved ones, else the main one. */
export function chosenPhoto(
  approved: readonly string[],
  { showPhoto, photo }: { showPhoto: boolean; photo?: string | null },
): string | null {
  return showPhoto ? (approved.find((each) => each === photo) ?? approved[0] ?? null) : null;
}

/** The token follows "#", which a browser sends to no server, log or other site. */
export const SHARED_BIODATA_PATH = '/shared-biodata';
