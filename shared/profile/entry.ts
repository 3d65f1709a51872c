/** Those who see a field in one of these places also see those of the places before it. */
export const VIEWS = ['summary', 'card', 'page'] as const;
export type View = (typeof VIEWS)[number];

export type BiodataSection = 'personal' | 'horoscope' | 'family' | 'words' | 'contact';

/** How a value is read from what a person typed, and how it is asked for and written out. */
// prettier-ignore
export type FieldKind =
  | 'text' | 'textOrNumber' | 'paragraphs' | 'choice' | 'someOf' | 'namePart' | 'wholeName' | 'date'
  | 'time' | 'height' | 'weight' | 'income' | 'mobile' | 'pinCode' | 'state' | 'pada' | 'range'
  | 'country' | 'timeZone';

/** A height is stored in centimetres, a weight in kilograms and an income as an `Income`. */
const NUMBER_KINDS = ['height', 'weight', 'income', 'pada'] as const;
export type NumberKind = (typeof NUMBER_KINDS)[number];
export const isNumberKind = (kind: FieldKind) => NUMBER_KINDS.some((each) => each === kind);

// prettier-ignore
type OptOut =
  | 'noMiddleName' | 'noSurname' | 'notKnown' | 'notSaying' | 'notAvailable' | 'notApplicable'
  | 'sameAddress';

/** `asked.ts` has the test for each. */
export type Circumstance =
  'marriedBefore' | 'hasChildren' | 'hasDisability' | 'livesOrWorksAbroad' | 'keepsHoroscopes';

export const FOLD_NAMES = [
  'morePersonal',
  'nadiAndGan',
  'work',
  'lifestyle',
  'moreFamily',
  'morePreferences',
] as const;
export type FoldName = (typeof FOLD_NAMES)[number];

/** What `table.ts` can say of a field. With only a kind, it is optional, private and imported. */
export interface Entry {
  kind: FieldKind;
  /** The most characters of free text. */
  length?: number;
  /** All that a `choice` or `someOf` may hold. For `text`, a pick list that also takes free entry. */
  choices?: readonly string[];
  /** Its choices have no labels in the `choices` texts. */
  unlabelled?: true;
  /** The field whose pick list and labels it shares. */
  listOf?: string;
  /** The field that a partner preference asks about, whose labels it uses. */
  wants?: string;

  required?: true;
  /** It must be answered, but a box with this label answers `null`. */
  optOut?: OptOut;
  /** It is asked only of these members. Anyone else's answer is still kept and shown. */
  askedIf?: Circumstance;
  /** It goes on from another answer, and is cleared when a change of that makes `askedIf` false. */
  followUp?: true;
  /** The form keeps it folded away under this title, until it has an answer. */
  fold?: FoldName;
  /** What becomes of a part of an Indian address when the country is another. */
  abroad?: 'optional' | 'notAsked';
  /** Its choices are all in sight, as buttons, and not in a drop-down list. */
  chips?: true;

  /**
   * Where other members see it: in the `summary` that is shown even before their own approval, on
   * a `card` in a list, on the profile's `page`, or only with the `contact` details.
   */
  shown?: View | 'contact';
  /** Though optional, it has a line on the page when empty, as families look for it. */
  lineIfEmpty?: true;
  /** Neither shown nor printed for a member who keeps out of horoscope matching. */
  horoscope?: true;
  /**
   * What a change does to an approved profile. `identity`: the profile is reviewed again.
   * `change`: others see the old text until a reviewer passes the new one.
   */
  review?: 'identity' | 'change';
  /** Members and staff can search by it. Members must be `shown` it, since a filter confirms it. */
  filter?: true;

  /** Staff can export it, in a column of this many characters. */
  exported?: { width: number };
  /** Its section of the biodata. */
  printed?: BiodataSection;
  /** Left off a biodata until the member adds the line. */
  printedIfChosen?: true;
  /** The member may word it afresh for each language of the biodata. */
  reworded?: true;

  /** What bureaus call its column besides our own labels, with commas between. */
  headings?: string;
  /** How people write each choice besides its labels, with commas between. */
  spellings?: Record<string, string>;
}
