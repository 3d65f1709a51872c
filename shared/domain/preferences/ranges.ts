import { formatRupees } from '../format.ts';
import { plainText } from '../input/clean.ts';
import { formatHeight, parseHeight } from '../input/height.ts';
import { parseIncome } from '../input/income.ts';
import type { Parsed } from '../input/parsed.ts';
import type { Range } from '../input/range.ts';
import { meansAny } from './any.ts';

const valueOf = (parsed: Parsed<number>) => (parsed.ok ? parsed.value : undefined);

function readAge(text: string) {
  const years = /^([1-9]\d) ?(?:years?|yrs?|साल|वर्षे?)?$/.exec(text)?.[1];
  return years === undefined ? undefined : Number(years);
}

const FIGURES = {
  PPAge: { read: readAge, write: String },
  PPHeight: { read: (text: string) => valueOf(parseHeight(text)), write: formatHeight },
  PPAnnualIncome: { read: (text: string) => valueOf(parseIncome(text)), write: formatRupees },
};
export type RangePreference = keyof typeof FIGURES;

export const isRangePreference = (field: string): field is RangePreference => field in FIGURES;

const THAN = '(?:(?:या|और|किंवा|आणि|व) )?(?:उससे|त्यापेक्षा|त्याहून|से|पेक्षा|हून|च्या|के)? ?';

/** Words that leave one end open. Each is tried alone, and what remains must be one figure. */
export const OPEN_ENDS: [keyof Range, RegExp][] = [
  ['min', /^(?:at ?least|min(?:imum)?\.?|(?:more|taller|older) than|above|over|from|>=?|≥)/],
  ['min', /^(?:कम से कम|किमान|कमीत ?कमी|न्यूनतम)/],
  ['min', /(?:(?:or|and|&) )?(?:more|above|over|higher|taller|older|onwards?|plus|\+)$/],
  ['min', new RegExp(`${THAN}(?:अधिक|जास्त|ज्यादा|ऊपर|वर|पुढे)$`)],
  ['max', /^(?:up ?to|at most|max(?:imum)?\.?|(?:less|shorter|younger) than|below|under|<=?|≤|-)/],
  ['max', /^(?:अधिकतम|अधिक से अधिक|ज्यादा से ज्यादा|जास्तीत ?जास्त|कमाल)/],
  ['max', /(?:(?:or|and|&) )?(?:less|below|under|shorter|younger)$/],
  ['max', new RegExp(`(?:${THAN}(?:कमी?|नीचे|खाली|आत)|तक|पर्यंत)$`)],
  ['min', /-$/],
];
const AROUND_TWO_ENDS = /^(?:between|from)|(?:तक|पर्यंत|के बीच|(?:च्या )?दरम्यान)$/g;
const BETWEEN_ENDS = /to|and|ते|से|[-~]/g;
/** Two heights, though a profile's own height written so would be feet and inches. */
const FEET_TO_FEET = /^5 ?- ?6$|- ?[4-7]\.\d/;

/** Marathi inflects a unit before "than": लाखांपेक्षा. */
export const unbent = (text: string) => text.trim().replace(/(लाख|हजार|फुट|इंच|वर्ष)ां?$/, '$1');

/** In "5-8 lakh" and "30k to 50k a month", the first figure shares the words of the second. */
function withSharedUnit(first: string, second: string): string[] {
  const unit = /^\D*[\d,.]+ ?(\D*)$/.exec(second)?.[1] ?? '';
  return [`${first} ${unit}`, `${first} ${unit.replace(/^\S+/, '')}`, first];
}

function readTwoEnds(field: RangePreference, whole: string): Range | undefined {
  const { read } = FIGURES[field];
  const text = whole.replace(AROUND_TWO_ENDS, '');
  for (const { index, 0: word } of text.matchAll(BETWEEN_ENDS)) {
    const [first, second] = [unbent(text.slice(0, index)), unbent(text.slice(index + word.length))];
    const max = read(second);
    if (max === undefined) continue;
    const min = (field === 'PPAnnualIncome' ? withSharedUnit(first, second) : [first])
      .map(read)
      .find((figure) => figure !== undefined && figure <= max);
    if (min !== undefined) return { min, max };
  }
  return undefined;
}

/**
 * A preference in years, centimetres or rupees a year. "Any" has no ends, and text that is not
 * wholly understood is `undefined`. One bare height or income is the least that is wanted.
 */
export function readRange(field: RangePreference, typed: string): Range | undefined {
  const text = plainText(typed)
    .replaceAll('\u093c', '')
    // "10+ lakh" is "10 lakh+".
    .replace(/(\d) ?\+(\D+)$/, '$1$2+');
  if (text === '' || meansAny(text)) return {};
  const { read } = FIGURES[field];

  const heights = field === 'PPHeight' && FEET_TO_FEET.test(text) && readTwoEnds(field, text);
  if (heights) return heights;
  const only = read(text);
  if (only !== undefined) return field === 'PPAge' ? { min: only, max: only } : { min: only };
  for (const [end, words] of OPEN_ENDS) {
    const figure = words.test(text) ? read(unbent(text.replace(words, ''))) : undefined;
    if (figure !== undefined) return { [end]: figure };
  }
  return readTwoEnds(field, text);
}

/** As the form saves it: plain English, since some programs show the field as it stands. */
export function writeRange(field: RangePreference, { min, max }: Range): string {
  const { write } = FIGURES[field];
  if (min === undefined) return max === undefined ? '' : `Up to ${write(max)}`;
  return max === undefined ? `${write(min)} or more` : `${write(min)} to ${write(max)}`;
}

/** What `writeRange` makes of ends in the wrong order. The form keeps both, for correcting. */
export function readReversedRange(field: RangePreference, text: string): Range | undefined {
  const [min, max] = text.split(' to ', 2).map((end) => FIGURES[field].read(plainText(end)));
  const reversed = min !== undefined && max !== undefined && min > max;
  return reversed && writeRange(field, { min, max }) === text ? { min, max } : undefined;
}
