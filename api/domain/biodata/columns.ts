// Tables whose cells do not arrive as one label and then its value.
import { isOneOf, isRelative, type Entry } from './entry.ts';
import { labelOf } from './labels.ts';
import { pairsIn } from './pairs.ts';
import type { Row } from './rows.ts';
import { hasWords, wordsIn } from './text.ts';

const cellsOf = ({ text }: Row) => text.split('\t');

/** A row of labels, with a row of values under it. */
function underHeadings(top: Row, below: Row | undefined): Entry[] | undefined {
  const [captions, values] = [cellsOf(top), below ? cellsOf(below) : []];
  if (!below || captions.length < 2 || captions.length !== values.length) return undefined;
  const labels = captions.map((caption) => labelOf(wordsIn(caption)));
  if (labels.includes(undefined) || values.some((value) => /:(?!\d)/.test(value))) return undefined;
  if (labelOf(wordsIn(values[0] ?? ''))) return undefined;
  return labels.map((label, at) => ({
    label,
    caption: captions[at] ?? '',
    value: values[at] ?? '',
    rows: [top, below],
  }));
}

const isOfFamily = (entry: Entry | undefined) =>
  entry?.opens === 'family' || isRelative(entry?.label?.person);

/** "Father, occupation" runs across the page, but "Height, father" belongs to two sections. */
function beginsTwoSections([left, right, third]: Entry[]): boolean {
  if (!left || !right || third || !left.rows[0]?.text.includes('\t')) return false;
  if (left.opens && right.opens) return true;
  const isOwn = left.label && !isOfFamily(left) && !isOneOf(left.label.topic, 'other');
  return Boolean(isOwn) && isOfFamily(right);
}

/** Puts the whole of a left section before the section that stands beside it. */
function sectionBySection(rows: Entry[][]): Entry[] {
  const entries: Entry[] = [];
  let right: Entry[] | undefined;
  const close = () => right?.forEach((entry) => entries.push(entry));
  for (const row of rows) {
    const [first, second] = row;
    const isIndented = first?.rows[0]?.text.startsWith('\t');
    if (first?.opens && !isIndented && (!second || second.opens)) {
      close();
      right = undefined;
    }
    if (beginsTwoSections(row)) right ??= [];
    // The right section may be the longer one, and its rows do not always keep their empty cells.
    const isRightOnly = isIndented || (!second && isOfFamily(first) && isOfFamily(right?.[0]));
    for (const [at, entry] of row.entries())
      (right && (at > 0 || isRightOnly) ? right : entries).push(entry);
  }
  close();
  return entries;
}

const isBareLabel = (entry: Entry | undefined) =>
  entry?.label !== undefined && !entry.opens && entry.value === '';

/** A value may look like a label, as "Business" does, but it has no colon of its own. */
const mayBeValue = (entry: Entry | undefined) =>
  entry !== undefined &&
  !entry.opens &&
  !(entry.label && /^[^:]+:(?!\d)/.test(entry.rows[0]?.text ?? ''));

/** Values that read as labels when they stand alone. */
const ALSO_A_VALUE =
  /^(?:business|service|job|नोकरी|नौकरी|व्यवसाय|व्यापार|शेती|कन्या|मंगळ|मांगलिक|manglik)$/i;

/** Where all the labels come first and then all the values, gives each label its own. */
function zipped(entries: Entry[]): Entry[] {
  const done: Entry[] = [];
  for (let at = 0; at < entries.length;) {
    let end = at;
    while (isBareLabel(entries[end])) end++;
    const labels = entries.slice(at, Math.max(end, at + 1));
    const values: Entry[] = [];
    for (const entry of labels.length > 1 ? entries.slice(end, end + labels.length + 1) : []) {
      if (!mayBeValue(entry) || (isBareLabel(entry) && !ALSO_A_VALUE.test(entry.caption))) break;
      if (entry.rows[0] !== values.at(-1)?.rows[0]) values.push(entry);
    }
    if (values.filter(({ label }) => !label).length < Math.max(2, labels.length / 2)) {
      labels.forEach((entry) => done.push(entry));
      at += labels.length;
      continue;
    }
    const runsOn = isOneOf(labels.at(-1)?.label?.topic, 'address', 'phone', 'expectations');
    const hasSpare = values.length > labels.length && !values.at(-1)?.label && !runsOn;
    const unsure = values.length < labels.length || hasSpare;
    for (const [place, entry] of labels.entries()) {
      const [row] = values[place]?.rows ?? [];
      done.push(row ? { ...entry, value: row.text, rows: [...entry.rows, row], unsure } : entry);
    }
    const lastRow = values.slice(0, labels.length).at(-1)?.rows[0];
    for (at = end; at < entries.length && entries[at]?.rows[0] !== lastRow;) at++;
    while (at < entries.length && entries[at]?.rows[0] === lastRow) at++;
  }
  return done;
}

/** The entries of all the rows, in the order in which a person would read them. */
export function inReadingOrder(all: readonly Row[]): Entry[] {
  const rows = all.filter(({ text }) => hasWords(text) || text.trim() !== ':');
  const entries: Entry[][] = [];
  let taken: Row | undefined;
  for (const [at, row] of rows.entries()) {
    if (row === taken) continue;
    const table = underHeadings(row, rows[at + 1]);
    if (table) taken = rows[at + 1];
    entries.push(table ?? pairsIn(row));
  }
  return zipped(sectionBySection(entries));
}
