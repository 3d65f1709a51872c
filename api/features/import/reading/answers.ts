// What an owner says about a file after its dry run, each as a line of text.
import { MEANINGS, type Meaning } from '#shared/contracts/records/import-report.ts';
import { FILLED_FIELDS, type FilledField } from '#shared/domain/import.ts';
import { bareLetters, cleanText, plainText } from '#shared/domain/input/clean.ts';
import type { OwnField } from '#shared/profile/own-fields.ts';
import { UnusableFile } from '../sheets/unusable-file.ts';
import { choiceIn } from '#api/domain/answers/choices.ts';
import { meaningOf } from './headings.ts';
import type { Table } from './tables.ts';

/** Says what a column holds. `used` lets one that names no column be refused. */
export interface Correction {
  column: string;
  meaning: Meaning;
  used: boolean;
}

/** Gives a field a value in the rows that have none. */
export interface Fill {
  /** The field, after any sheet and before any row of headings: `brides!gender2`. */
  place: string;
  value: string;
}

const placeKey = (name: string) => cleanText(name).toLowerCase();

/** The ways in which a line can name something in this table. */
export const placesIn = ({ sheet, headings }: Table, name: string, ...otherNames: string[]) =>
  [name, `${name}${headings.number}`, ...otherNames]
    .flatMap((each) => [each, `${sheet.name}!${each}`])
    .map(placeKey);

function meaningNamed(typed: string, ownFields: OwnField[]): Meaning | undefined {
  const meanings = [...MEANINGS, ...ownFields.map(({ key }) => key)];
  return (
    meanings.find((each) => bareLetters(each) === bareLetters(typed)) ?? meaningOf(typed, ownFields)
  );
}

/** `Contact=mobileNumber` */
export function parseCorrection(line: string, ownFields: OwnField[]): Correction {
  const [, column = '', typed = ''] = /^(.+)=([^=]+)$/.exec(line) ?? [];
  const meaning = meaningNamed(typed, ownFields);
  if (!meaning) throw new UnusableFile('unknownMeaning', { line });
  return { column: placeKey(column), meaning, used: false };
}

export const valueKey = (meaning: Meaning, text: string) => `${meaning}:${plainText(text)}`;

/** `marriageStatus:पुनर्विवाह=Divorced`, as a `valueKey` and the text to read in its place. */
export function parseValue(line: string, ownFields: OwnField[]): [key: string, readAs: string] {
  const [, field = '', given = '', readAs = ''] = /^([^:]+):(.+)=([^=]+)$/.exec(line) ?? [];
  const meaning = meaningNamed(field, ownFields);
  if (!meaning) throw new UnusableFile('badValue', { line });
  return [valueKey(meaning, given), cleanText(readAs)];
}

/** `gender=Female` or `Brides!marriageStatus=Single` */
export function parseFill(line: string, sheetNames: string[]): Fill {
  const [, place = '', sheet, name = '', typed = ''] =
    /^((?:(.+)!)?([a-z]+)\d*) *=([^=]+)$/i.exec(cleanText(line)) ?? [];
  const field = FILLED_FIELDS.find((each) => placeKey(each) === placeKey(name));
  const value = field && choiceIn(field, typed);
  if (!value || value === 'Married') throw new UnusableFile('badFill', { line });
  if (sheet && !sheetNames.some((each) => placeKey(each) === placeKey(sheet))) {
    throw new UnusableFile('unknownSheet', { name: sheet });
  }
  return { place: placeKey(place), value };
}

export function fillFor(table: Table, field: FilledField, fills: Fill[]): string | undefined {
  const places = placesIn(table, field);
  return fills.findLast(({ place }) => places.includes(place))?.value;
}
