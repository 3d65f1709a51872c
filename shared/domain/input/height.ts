import { plainText } from './clean.ts';
import { withFigures } from './number-words.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const CM_PER_INCH = 2.54;
const MAX_TYPED_LENGTH = 60;
const MIN_CM = 91; // 3′0″
const MAX_CM = 241; // 7′11″

// Each unit becomes one sign, so that the patterns below stay short.
const UNITS: [RegExp, string][] = [
  // Half a foot is six inches.
  [/^(\d) ?(?:½|1\/2)(?! ?["”″iइ])/g, '$1.6'],
  [/ ?½/g, '.5'],
  [/centimet(?:er|re)s?|c\.?ms?\.?|सेंटी ?मीटर|सें?\.? ?मी\.?/g, 'c'],
  [/met(?:er|re)s?|mtrs?\.?|मीटर|मी\.?/g, 'm'],
  [/inch(?:es)?|ins?\.?|(?:इं|इन्)च\.?|इं\.?|['’‘′`´]{2}|[”“″]/g, '"'],
  [/f(?:ee|oo|i)?t\.?|फ़?[ूुीि]ट\.?|फ[ूु]\.|[’‘′`´]/g, "'"],
];
const FEET_AND_INCHES = /^(\d)(?:(?:['"][ ,.-]{0,2}|[ .,-])(\d\d?(?:\.\d)?))?['"]?$/;
/** "5-6 ft" may be a range, and "5.4.5" anything. */
const UNCLEAR = /-\d+'$|\.\d+\./;
const INCHES = /^\d\d(?:\.\d\d?)?"$/;
const METRES = /^([0-2][.,]\d\d?|[0-2](?=m))m?$/;
// A bare 54 could be 5′4″ or 54 inches, so numbers under 90 need their unit.
const CENTIMETRES = /^(?:(?:\d{3}|9\d)(?:\.\d\d?)?c?|\d\dc)$/;

function inRange(exactCm: number): Parsed<number> {
  const cm = Math.round(exactCm);
  return cm >= MIN_CM && cm <= MAX_CM ? accept(cm) : refuse('heightRange');
}

const withSigns = (text: string) =>
  UNITS.reduce((rest, [unit, sign]) => rest.replace(unit, sign), withFigures(text).trim())
    // Spaces count only between two digits.
    .replace(/(\D) /g, '$1')
    .replace(/ (\D)/g, '$1');

const isMetric = (text: string) => METRES.test(text) || CENTIMETRES.test(text);

function parseMeasure(text: string): Parsed<number> {
  const metres = METRES.exec(text)?.[1];
  if (metres) return inRange(Number(metres.replace(',', '.')) * 100);

  const [, feet, inches = 0] = FEET_AND_INCHES.exec(text) ?? [];
  if (feet && !UNCLEAR.test(text)) {
    if (Number(inches) >= 12) return refuse('heightInches');
    return inRange((Number(feet) * 12 + Number(inches)) * CM_PER_INCH);
  }

  if (INCHES.test(text)) return inRange(parseFloat(text) * CM_PER_INCH);
  return CENTIMETRES.test(text) ? inRange(parseFloat(text)) : refuse('heightInvalid');
}

/** 5'4" (163 cm). Sites round the second measure either way, so it may be 2 cm out. */
function parseTwoMeasures(text: string): Parsed<number> | undefined {
  for (const { index } of text.matchAll(/[ (/=,-]/g)) {
    const halves = [text.slice(0, index), text.slice(index + 1).replace(/\)$/, '')].map(withSigns);
    const [metric] = halves.filter(isMetric).map(parseMeasure);
    const [imperial] = halves.filter((half) => !isMetric(half)).map(parseMeasure);
    if (!metric?.ok || !imperial?.ok) continue;
    if (Math.abs(metric.value - imperial.value) > 2) return refuse('heightsDisagree');
    return feetInches(metric.value) === feetInches(imperial.value) ? metric : imperial;
  }
  return undefined;
}

/** A height in whole centimetres. In "5.10" the digits after the point are inches. */
export function parseHeight(typed: string): Parsed<number> {
  const text = plainText(typed).replace(/(\D)[.।]$/, '$1');
  if (text.length > MAX_TYPED_LENGTH) return refuse('heightInvalid');
  const one = parseMeasure(withSigns(text));
  return one.ok ? one : (parseTwoMeasures(text) ?? one);
}

/** 178 gives "5.10". */
export function feetInches(cm: number): string {
  const inches = Math.round(cm / CM_PER_INCH);
  return `${Math.floor(inches / 12)}.${inches % 12}`;
}

/** 178 gives 5′10″. */
export function formatHeight(cm: number): string {
  return `${feetInches(cm).replace('.', '′')}″`;
}

/** 164, 165 and 166 cm are all shown as 5′5″, so a range that ends there takes in all three. */
export const toEdgeOfInch = (cm: number, outward: 1 | -1): number =>
  formatHeight(cm + outward) === formatHeight(cm) ? toEdgeOfInch(cm + outward, outward) : cm;
