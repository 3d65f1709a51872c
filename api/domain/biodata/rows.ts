import { maskAadhaarNumbers } from '#shared/domain/aadhaar-in-text.ts';
import { cleanText, latinDigits } from '#shared/domain/input/clean.ts';
import type { Line } from './line.ts';
import { hasWords, LETTER, wordsIn } from './text.ts';

/** No pattern sees more than this at once, so the work grows only with the number of rows. */
export const LONGEST_ROW = 600;

/** A line without its ornament. */
export interface Row {
  /** With Latin digits. A tab stands for a cell's edge or any wide gap. */
  text: string;
  /** As it was written, to show to people. */
  source: string;
  pictured: boolean;
  /** The runs of letters and of digits in the words that may have been misread. */
  doubtful: ReadonlySet<string>;
  afterGap: boolean;
}

const STAMP = String.raw`\d{1,4}[/.-]\d\d?(?:[/.-]\d{2,4})?`;
const CLOCK = String.raw`\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?`;
const CHAT_PREFIX = new RegExp(
  String.raw`^(?:\[(?:${STAMP},? ${CLOCK}|${CLOCK},? ${STAMP})\]|${STAMP}, ${CLOCK} -) [^:]{1,40}: ?`,
  'i',
);
const PICTOGRAM =
  /[\u2190-\u2211\u2300-\u2bff\ue000-\uf8ff•·◦‣⁃»«\u{1f000}-\u{1faff}][\ufe0f\u200d]?/gu;
const KEYCAP = /\d\ufe0f?\u20e3/g;
/** "3)", "(3)" and "3." before a word, but not the 3 of "3.5 lakh" or "3. 5. 1995". */
const NUMBERING = new RegExp(
  String.raw`^(?:\(?(?:\d\d?|[a-h])[)\]]|\d\d?\.(?=\s*${LETTER})|\d\d?\.?(?=\t${LETTER}[^\t]*\t))\s*`,
);
/** These stand for a label that is not written. */
const SIGNS: [RegExp, string][] = [
  [/^\s*(?:🏠|🏡|📍)(?=[^:]*$)/u, 'Address'],
  [/^\s*🎓(?=[^:]*$)/u, 'Education'],
  [/^\s*💼(?=[^:]*$)/u, 'Occupation'],
  [/^\s*(?:💰|💵)(?=[^:]*$)/u, 'Income'],
];

/** The label that a line's first pictogram stands for. */
export const labelOfSign = ({ source }: Row) => SIGNS.find(([sign]) => sign.test(source))?.[1];

function withoutOrnament(source: string, pictured: boolean): string {
  const text = latinDigits(source)
    .replace(CHAT_PREFIX, '')
    .replace(KEYCAP, '')
    // Hindi shortens a word with a small circle, which is typed as a zero.
    .replace(/(?<=[\u0900-\u0963])0(?!\d)|॰/g, '.')
    .replace(/\ufe0f|[*~`]|(?<![a-z\d])_|_(?![a-z\d])/gi, '')
    .replace(/ ?(?:➡|→|👉|⇒|=>|->) ?/gu, (arrow, at: number) => (at < 2 ? '' : ' : '))
    .replace(/^(?:\s*[-–>#+](?= ))+/, '')
    .replace(PICTOGRAM, (_, at: number) => (at === 0 ? '' : '  '))
    .replace(/[：﹕]|(?<= )ः|(?<!नम|प्रात|स्वत|छ)ः(?=[ \t-]|$)|\.{3,}|…+/g, ':')
    .replace(/ {2,}/g, '\t')
    .replace(/ ?\t ?/g, '\t')
    .replace(/^ /, '')
    .replace(NUMBERING, '')
    .trimEnd();
  // A border or a bullet is read as a stray sign.
  return pictured ? text.replace(/^[|[\]{}!'"‘“.,°©®¢«=_ ]+|[ |[\]{}_]+$/g, '') : text;
}

/** Cuts a long line after a sentence, or else between words. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  while (text.length - from > LONGEST_ROW) {
    const piece = text.slice(from, from + LONGEST_ROW);
    const ends = [
      Math.max(piece.lastIndexOf('. '), piece.lastIndexOf('। ')),
      piece.lastIndexOf(' '),
    ];
    const length = (ends.find((end) => end > LONGEST_ROW / 2) ?? LONGEST_ROW - 1) + 1;
    pieces.push(piece.slice(0, length));
    from += length;
  }
  return [...pieces, text.slice(from)];
}

/** Cleans each cell, and keeps the gaps between them. */
const cleaned = (text: string) =>
  text
    .split(/(\t|[ \u00a0]{2,})/)
    .map((part, at) => (at % 2 === 0 ? cleanText(part) : part === '\t' ? part : '  '))
    .join('');

/** The lines that hold any word or figure. */
export function rowsOf(lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  let afterGap = false;
  for (const { text: typed, pictured } of lines) {
    const doubtful = new Set(pictured?.doubtful.flatMap((word) => wordsIn(latinDigits(word))));
    for (const source of piecesOf(maskAadhaarNumbers(cleaned(typed)))) {
      const text = withoutOrnament(source.replace(/^ +/, ''), Boolean(pictured));
      // A colon alone is a cell of a table that was read column by column.
      const isSaid = hasWords(text) || /\p{L}/u.test(text) || /^:?-+$|^:$/.test(text.trim());
      // Each message of a chat is a block of its own.
      afterGap ||= CHAT_PREFIX.test(source);
      if (isSaid && !/^-{3}/.test(text)) {
        rows.push({ text, source: source.trim(), pictured: Boolean(pictured), doubtful, afterGap });
        afterGap = false;
      } else afterGap = true;
    }
  }
  return rows;
}
