import type { Gender } from '#shared/domain/choices.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import type { Row } from './rows.ts';

/** Whom a statement is about. `partner` is the one who is looked for. */
export type Person =
  | 'self'
  | 'partner'
  | 'father'
  | 'mother'
  | 'parents'
  | 'brother'
  | 'sister'
  | 'siblings'
  | 'uncle'
  | 'relative'
  | 'family'
  | 'bureau';

/** What a label asks for. `other` is anything that a profile has no field for. */
export type Topic =
  | DetailField
  | 'name'
  | 'age'
  | 'weekday'
  | 'place'
  | 'residence'
  | 'phone'
  | 'expectations'
  | 'other';

export type Section = 'self' | 'family' | 'partner' | 'contact';

export interface Label {
  topic: Topic;
  /** Only if the label itself says. */
  person?: Person;
  gender?: Gender;
  /** The further topics of a label such as "Height / Weight". */
  also?: Topic[];
  /** Only one of its words is known, or only its value shows what it is. */
  isGuess?: boolean;
}

/** One thing that a biodata says: a label with its value, a heading, or words with no label. */
export interface Entry {
  label?: Label;
  /** The label as it was written. */
  caption: string;
  /** A line break parts the lines that it runs over. */
  value: string;
  rows: Row[];
  /** Set for a heading that opens this section. */
  opens?: Section;
  /** An invocation, a title or a greeting. */
  isOrnament?: boolean;
  /** It was a guess that this value belongs to this label, or to this person. */
  unsure?: boolean;
  /** It gives way to a value that has a label of its own. */
  inPassing?: boolean;
}

/** An entry once it is known whom it is about. */
export interface Statement extends Entry {
  topic: Topic;
  person: Person;
  /** What it was taken from. */
  entry: Entry;
}

export const isOneOf = <Name extends string>(name: Name | undefined, ...names: NoInfer<Name>[]) =>
  name !== undefined && names.includes(name);

export const isRelative = (person: Person | undefined) =>
  person !== undefined && !isOneOf(person, 'self', 'partner', 'family', 'bureau');
