// Judges a reading against a source's answers.
import type { BiodataReading } from '#shared/contracts/records/biodata-reading.ts';
import { isRangePreference, readRange } from '#shared/domain/preferences/ranges.ts';
import type { FieldKind } from '#shared/profile/entry.ts';
import { FIELD, valueIn, type DetailField } from '#shared/profile/fields.ts';
import type { Answer, Scored } from './answers.ts';
import type { Source } from './source.ts';

export type Reading = Pick<BiodataReading, 'userDetails' | 'mobileNumbers' | 'unsure'>;

export interface Mark {
  field: Scored;
  /** Whether the biodata states it, so that leaving it empty is a miss. */
  isStated: boolean;
  /** `unjudged` is a value that may follow from others, such as a state from its PIN code. */
  verdict: 'right' | 'wrong' | 'missing' | 'unjudged';
  isUnsure: boolean;
  given: string;
  wanted: string;
}

/** Nothing implies these. Where a source has no answer for one, a value is invented. */
// prettier-ignore
const NEVER_IMPLIED: Scored[] = [
  'firstName', 'middleName', 'lastName', 'dateOfBirth', 'timeOfBirth', 'bornPlace', 'caste',
  'bloodGroup', 'education', 'occupation', 'income', 'height', 'weight', 'skinColor', 'diet',
  'smoking', 'drinking', 'rashi', 'nakshatra', 'pada', 'nadi', 'gan', 'mangal', 'gotra', 'devak',
  'kuldaivat', 'fatherName', 'fatherOccupation', 'motherName', 'motherOccupation', 'pincode',
  'PPAge', 'PPHeight', 'PPAnnualIncome', 'mobileNumbers',
];

const FREE_TEXT: FieldKind[] = ['text', 'textOrNumber', 'paragraphs', 'wholeName'];

/** How many words a text may have besides an accepted spelling. Any other field may have two. */
// prettier-ignore
const SPARE_WORDS: Partial<Record<Scored, number>> = {
  education: 5, occupation: 5, fatherOccupation: 4, motherOccupation: 4, maternalUncle: 4,
  numOfBrothers: 8, numOfSisters: 8, PPEducation: 4, address: 12, tempAddress: 12,
};

/** In each list, a value that holds another field's answer has taken somebody else's. */
const RIVALS: Scored[][] = [
  [
    'occupation',
    'fatherOccupation',
    'motherOccupation',
    'fatherName',
    'motherName',
    'maternalUncle',
  ],
  ['education', 'PPEducation'],
  ['address', 'tempAddress', 'mobileNumbers'],
];

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\u093c|\p{Cf}/gu, '')
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .match(/[\p{L}\p{M}]+|\d+/gu) ?? [];

const squashed = (text: string) => wordsOf(text).join('');

/** The words of `text` that are left without the spelling, or `undefined` if it is not there. */
export function wordsBesides(text: string, spelling: string): string[] | undefined {
  const [words, wanted] = [wordsOf(text), squashed(spelling)];
  for (let start = 0; start < words.length; start++)
    for (let end = start + 1; end <= words.length; end++)
      if (words.slice(start, end).join('') === wanted)
        return [...words.slice(0, start), ...words.slice(end)];
  return undefined;
}

/** Whether it is a line of the biodata from the label on. */
const keepsLabel = (given: string, { text }: Source) =>
  text.split('\n').some((line) => {
    const [, label = '', value = ''] = /^(.*?\p{L}.*?)(?::| [-–|] |- | {2})(.+)/u.exec(line) ?? [];
    const whole = squashed(label).replace(/^\d+/, '') + squashed(value);
    return squashed(value) !== '' && squashed(given).replace(/^\d+/, '') === whole;
  });

function isRightText(given: string, { field, accepted, forbidden }: Answer, source: Source) {
  if (accepted.some((spelling) => squashed(spelling) === squashed(given))) return true;
  if (keepsLabel(given, source)) return false;
  const rivals = RIVALS.find((fields) => fields.includes(field)) ?? [];
  const others = source.answers
    .filter((other) => other.field !== field && rivals.includes(other.field))
    .flatMap((other) => other.accepted);
  const known = new Set(
    [source.text, ...source.answers.flatMap((each) => each.accepted)].flatMap((text) => [
      ...wordsOf(text),
      squashed(text),
    ]),
  );
  return accepted.some((spelling) => {
    const spare = wordsBesides(given, spelling);
    return (
      spare !== undefined &&
      spare.length <= (SPARE_WORDS[field] ?? 2) &&
      spare.every((word) => known.has(word)) &&
      ![...forbidden, ...others].some((theirs) => wordsBesides(spare.join(' '), theirs))
    );
  });
}

const sortedList = (list: string) => list.split(', ').sort().join();

function isRight(given: string, answer: Answer, source: Source): boolean {
  const { field, accepted } = answer;
  if (field === 'mobileNumbers')
    return accepted.some((numbers) => sortedList(numbers) === sortedList(given));
  if (isRangePreference(field)) {
    const { min = '', max = '' } = readRange(field, given) ?? {};
    return accepted.includes(`${min}-${max}`);
  }
  const { kind } = FIELD[field];
  if (kind === 'namePart') return accepted.some((name) => squashed(name) === squashed(given));
  return FREE_TEXT.includes(kind) ? isRightText(given, answer, source) : accepted.includes(given);
}

function givenFor(field: Scored, { userDetails, mobileNumbers }: Reading): string {
  if (field === 'mobileNumbers') return mobileNumbers.join(', ');
  const { heightCm, incomeText } = userDetails.basicDetails ?? {};
  if (field === 'height') return String(heightCm ?? '');
  if (field === 'income' && incomeText) return incomeText;
  return String(valueIn(userDetails, field) ?? '');
}

export function score(source: Source, reading: Reading): Mark[] {
  const fields: Scored[] = [...(Object.keys(FIELD) as DetailField[]), 'mobileNumbers'];
  return fields.flatMap((field): Mark[] => {
    const answer = source.answers.find((each) => each.field === field);
    const given = givenFor(field, reading);
    const isStated = answer !== undefined && answer.accepted.length > 0 && !answer.isOptional;
    const path = field === 'mobileNumbers' ? field : `${FIELD[field].group}.${field}`;
    const wanted = answer?.accepted.join('|') ?? '';
    const mark = { field, isStated, isUnsure: reading.unsure.includes(path), given, wanted };
    if (given === '') return isStated ? [{ ...mark, verdict: 'missing' }] : [];
    if (!answer)
      return [{ ...mark, verdict: NEVER_IMPLIED.includes(field) ? 'wrong' : 'unjudged' }];
    return [{ ...mark, verdict: isRight(given, answer, source) ? 'right' : 'wrong' }];
  });
}
