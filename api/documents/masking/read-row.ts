import type { Grey } from './grey.ts';
import { holdsThreeFours, isGroupedInFours } from './grouping.ts';
import { findNumbers, type PrintedNumber } from './numbers.ts';
import { readLine, type Line } from './ocr.ts';
import { grown, heightOf, upsideDown, type Patch } from './patch.ts';
import type { Row } from './rows.ts';

/** In pixels. A misread digit often comes right at another size. */
export const FIRST_SIZE = 28;
const OTHER_SIZES = [20, 38];
/** Print read the wrong way up seldom scores this much. */
export const CONFIDENT = 80;
const LEGIBLE = 60;

export interface Sighting extends Pick<PrintedNumber, 'kind' | 'digits'> {
  /** Where it is printed. */
  whole: Patch;
  /** What to black out. */
  cover?: Patch;
  /** Of the reading, from 0 to 100. */
  confidence: number;
}

/** Beads and borders can be read as digits too, but poorly, and as the same few over and over. */
export const isBelievable = ({ kind, digits, confidence }: Sighting) =>
  kind === 'valid' || (kind === 'doubtful' && confidence >= LEGIBLE && new Set(digits).size >= 5);

function sightingOf({ patch, confidence }: Line, number: PrintedNumber): Sighting {
  const { kind, digits, left, right, lastFour } = number;
  const height = heightOf(patch);
  const whole = { ...patch, left, right };
  if (kind === 'masked') return { kind, digits, confidence, whole };
  if (kind === 'valid') {
    const cover = { ...grown(whole, 0.6 * height, 0.3 * height), right: lastFour };
    return { kind, digits, confidence, whole, cover };
  }
  // Which digits are the last is not known, nor whether some at either end went unread.
  return { kind, digits, confidence, whole, cover: grown(whole, 1.2 * height, 0.3 * height) };
}

const sightingsIn = (line: Line) => findNumbers(line.words).map((each) => sightingOf(line, each));
const better = (one: Line, other: Line) => (other.confidence > one.confidence ? other : one);
const digitsIn = ({ words }: Line) => words.map(({ text }) => text.replace(/\D/g, '')).join('');

/** A label and a birth date can be as wide as three groups of digits, and reviewers need the date. */
const holdsDate = ({ words }: Line) =>
  words.some(({ text, confidence }) => confidence >= CONFIDENT && /\d\d\/\d\d\/\d{4}/.test(text));

function isSettled(line: Line): boolean {
  const kinds = findNumbers(line.words).map(({ kind }) => kind);
  return line.confidence >= LEGIBLE && kinds.length > 0 && !kinds.includes('doubtful');
}

/** What to black out when no reading of a row passed the check. */
function doubtsAbout(row: Row, lines: Line[]): Sighting[] {
  const best = lines.reduce(better);
  const isConfident = best.confidence >= CONFIDENT;
  const believed = isConfident ? lines.filter(({ patch }) => patch === best.patch) : lines;
  const seen = believed.flatMap((line) => findNumbers(line.words).map((each) => ({ line, each })));
  if (seen.length > 0 && seen.every(({ each }) => each.kind === 'masked')) {
    return believed.flatMap(sightingsIn);
  }
  const doubts = seen.map(({ line, each }) => sightingOf(line, { ...each, kind: 'doubtful' }));

  // Three groups of digits, in whatever script, are taken for a number unless they plainly say otherwise.
  const isPlain = isConfident && new Set(believed.map(digitsIn)).size === 1 && seen.length === 0;
  const hasDigits = holdsThreeFours(row) || lines.some((line) => digitsIn(line).length >= 6);
  if (isPlain || lines.some(holdsDate) || !hasDigits || !isGroupedInFours(row)) return doubts;
  const { left, right } = best.patch;
  const whole = { kind: 'doubtful', digits: '', left, right, lastFour: right } as const;
  return [...doubts, sightingOf(best, whole)];
}

interface Reading {
  line: Line;
  sightings: Sighting[];
}

/** `patch` is the row's, turned the likelier way up. */
async function readLatin(grey: Grey, row: Row, patch: Patch, isUpright: boolean): Promise<Reading> {
  const first = await readLine(grey, patch, FIRST_SIZE);
  // Some digits are digits upside down too, so a number is always read both ways.
  const isWords =
    first.confidence >= CONFIDENT
      ? digitsIn(first).length < 8
      : isUpright && digitsIn(first).length < 2 && !isGroupedInFours(row);
  const lines = isWords ? [first] : [first, await readLine(grey, upsideDown(patch), FIRST_SIZE)];
  const line = lines.reduce(better);
  if (isSettled(line)) return { line, sightings: sightingsIn(line) };

  if (lines.some(holdsDate) && lines.flatMap(sightingsIn).length === 0)
    return { line, sightings: [] };

  const signs = [isGroupedInFours(row), lines.some((each) => digitsIn(each).length >= 6)];
  const isOtherPrint = line.confidence >= CONFIDENT && sightingsIn(line).length === 0;
  if (isOtherPrint ? signs.includes(false) : !signs.includes(true)) return { line, sightings: [] };

  const ways = (line.confidence >= LEGIBLE ? [line] : lines).map((each) => each.patch);
  for (const size of OTHER_SIZES) {
    const again: Line[] = [];
    for (const way of ways) again.push(await readLine(grey, way, size));
    const best = again.reduce(better);
    if (isSettled(best)) return { line: best, sightings: sightingsIn(best) };
    lines.push(...again);
  }
  return { line, sightings: doubtsAbout(row, lines) };
}

const devanagariDigitsIn = ({ words }: Line) =>
  words.flatMap(({ text }) => text.match(/[०-९]/g) ?? []).length;

/** Some Devanagari digits rise or fall far, and the reader can start a word one digit late. */
function withMargins(sighting: Sighting): Sighting {
  if (!sighting.cover) return sighting;
  const height = heightOf(sighting.whole);
  const cover = grown(sighting.cover, 0, 0.25 * height);
  return { ...sighting, cover: { ...cover, left: cover.left - 0.7 * height } };
}

/** Undefined unless the row holds a run of Devanagari digits. */
async function readDevanagari(grey: Grey, row: Row, patch: Patch): Promise<Reading | undefined> {
  const read = (way: Patch, size: number) => readLine(grey, way, size, 'devanagari');
  const asGiven = await read(patch, FIRST_SIZE);
  const ways = [asGiven];
  if (asGiven.confidence < CONFIDENT) ways.push(await read(upsideDown(patch), FIRST_SIZE));
  // A number upside down can score higher, and words upside down can be read as digits.
  const believed = isGroupedInFours(row) ? ways : [ways.reduce(better)];
  const withDigits = believed.filter((line) => devanagariDigitsIn(line) >= 8);
  if (withDigits.length === 0) return undefined;
  const first = withDigits.reduce(better);
  const lines = [first];
  for (const size of OTHER_SIZES) {
    if (!lines.some(isSettled)) lines.push(await read(first.patch, size));
  }
  const settled = lines.find(isSettled);
  if (settled) return { line: settled, sightings: sightingsIn(settled).map(withMargins) };
  const doubts = lines.flatMap((line) =>
    findNumbers(line.words).map((each) => sightingOf(line, { ...each, kind: 'doubtful' })),
  );
  return { line: first, sightings: doubts.map(withMargins) };
}

/** `upright` is the angle at which the picture's print runs, once that is known. */
export async function readRow(grey: Grey, row: Row, upright: number | undefined): Promise<Reading> {
  const patch = Math.cos(row.patch.angle - (upright ?? 0)) < 0 ? upsideDown(row.patch) : row.patch;
  const isUpright = upright !== undefined && Math.cos(patch.angle - upright) > 0.9;
  const latin = await readLatin(grey, row, patch, isUpright);
  const isRead = isSettled(latin.line) || latin.line.confidence >= CONFIDENT;
  // Most rows that run across the print are chance, and not worth a second reader.
  const isChance = upright !== undefined && !isUpright && !isGroupedInFours(row);
  const devanagari = isRead || isChance ? undefined : await readDevanagari(grey, row, patch);
  if (!devanagari) return latin;
  if (isSettled(devanagari.line)) return devanagari;
  return { line: latin.line, sightings: [...latin.sightings, ...devanagari.sightings] };
}
