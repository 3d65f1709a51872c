import type { Grey } from '../../masking/grey.ts';
import { centreOf, contains, grown } from '../../masking/patch.ts';
import { confidenceOf, type Model, type ReadWord } from '../../tesseract.ts';
import { around, tallnessOf, type Rect } from '../cell.ts';
import type { Phrase } from './phrases.ts';
import { PRINT } from './straighten.ts';
import { readRect, VIEWS, type SeenWord, type View } from './strip.ts';
import { digitsIn, vote, type Reading, type VotedWord } from './vote.ts';

/**
 * How much print one page may have read, in heights of that print: about four seconds' worth. What
 * is left unchecked after that stays doubtful. A first reading may go past it, but is charged half
 * of it at most.
 */
const MOST_WORK = 1500;
const SPARE_WORK = 900;
const MOST_FIRST_WORK = 4 * MOST_WORK;

/** Less confidence than this, in a word of the page's other script, is only a guess. */
const LEAST_IN_OTHER_SCRIPT = { mar: 35, eng: 65 };

const HINDI = /^(?:नाम|का|की|के|है|हैं|में|पिता|माता|तिथि|समय|शिक्षा|भाई|बहन|पता|राशि)$/;
const MARATHI = /^(?:नाव|आहे|आई|वडील|भाऊ|बहीण|पत्ता|उंची|शिक्षण|रास)$|ळ|चे$/;

export interface ReadPhrase extends Phrase {
  words: VotedWord[];
}

/** Corrects the words by something better than sight, and gives those a confidence of 100. */
export type Mend = <Read extends ReadPhrase>(phrases: Read[]) => Read[];

interface Pending extends ReadPhrase {
  readings: Reading[];
}

const hasDigits = ({ text }: ReadWord) => digitsIn(text) !== '';
const isDevanagari = ({ text }: ReadWord) => /\p{Script=Devanagari}/u.test(text);
const isPlainlyDevanagari = (word: SeenWord) =>
  word.hasBar || (isDevanagari(word) && word.confidence >= 75);
const isSign = ({ text, confidence }: ReadWord) => /^[:,.()/-]+$/.test(text) && confidence >= 70;

export const isLegible = ({ text, confidence }: ReadWord) =>
  confidence >= 80 && new Set(text.match(/[\p{L}\p{M}\p{N}]/gu)).size >= 3;

const lengthOf = (rect: Rect) => (rect.right - rect.left) / tallnessOf(rect);

/** A long line costs as much as ten labels, and matters less unless it holds a number. */
const isProseReadTwice = (phrase: Pending) =>
  lengthOf(phrase) > 20 &&
  phrase.readings.filter(({ words }) => words.length > 0).length >= 2 &&
  phrase.words.every(({ text }) => digitsIn(text).length < 4);

/** The parts of a phrase that lie between the words that need no further reading. */
function partsToRead(phrase: ReadPhrase, isWanted: (word: VotedWord) => boolean): Rect[] {
  const { words, letters } = phrase;
  if (words.length === 0) return [phrase];
  const parts: Rect[] = [];
  for (let first = 0, last = 0; first < words.length; first = ++last) {
    if (!words.slice(first, first + 1).some(isWanted)) continue;
    while (words.slice(last + 1, last + 2).some((word) => isWanted(word) || isSign(word))) last++;
    const [start, end] = [words[first]?.left ?? 0, words[last]?.right ?? 0];
    const left = ((words[first - 1]?.right ?? -Infinity) + start) / 2;
    const right = ((words[last + 1]?.left ?? Infinity) + end) / 2;
    // No letter is cut in two.
    const own = letters.filter(
      (each) => each.left + each.right > 2 * left && each.left + each.right < 2 * right,
    );
    if (own.length === 0) continue;
    const ink = around(own);
    parts.push({
      ...phrase,
      left: Math.min(ink.left, Math.max(left, phrase.left)),
      right: Math.max(ink.right, Math.min(right, phrase.right)),
    });
  }
  return parts;
}

/** A border's flowers and a table's corners lie outside the text, and are tiny or as wide as the page. */
function withoutBorder(phrases: Pending[]): Pending[] {
  const text = around(phrases.filter(({ words }) => words.some(isLegible)));
  return phrases.filter(({ left, right, top, bottom }) =>
    right - left > 2.5 * PRINT
      ? right - left < text.right - text.left ||
        (bottom > text.top && top < text.bottom + 3 * PRINT)
      : right > text.left &&
        left < text.right &&
        bottom > text.top &&
        top < text.bottom + 2 * PRINT,
  );
}

/** Once both scripts have been tried, nothing outside the legible text is worth more readings. */
function withinText(phrases: Pending[]): Pending[] {
  const text = grown(
    { angle: 0, ...around(phrases.filter(({ words }) => words.some(isLegible))) },
    PRINT,
  );
  return phrases.filter(
    (phrase) =>
      confidenceOf(phrase.words) >= 50 || contains(text, centreOf({ angle: 0, ...phrase })),
  );
}

function isHindi(phrases: ReadPhrase[]): boolean {
  const words = phrases.flatMap((phrase) => phrase.words);
  const count = (pattern: RegExp) => words.filter(({ text }) => pattern.test(text)).length;
  return count(HINDI) > count(MARATHI);
}

/** Reads every phrase in the page's main script, and then again wherever that could be wrong. */
export async function readPhrases(
  contrasts: Grey,
  found: Phrase[],
  main: 'eng' | 'mar',
  mend: Mend,
): Promise<ReadPhrase[]> {
  let phrases = found.map((phrase): Pending => ({ ...phrase, readings: [], words: [] }));
  let work = 0;

  async function pass(
    model: Model,
    view: View,
    isWanted: (word: VotedWord) => boolean,
    mostWork = MOST_WORK,
  ) {
    const needsIt = (word: VotedWord) => word.confidence < 100 && !isSign(word) && isWanted(word);
    for (const phrase of phrases) {
      const parts = isProseReadTwice(phrase) ? [] : partsToRead(phrase, needsIt);
      const words: SeenWord[] = [];
      // A digit is read better among its words, unless those are in the other script.
      const isInParts = model === 'eng' && main === 'mar' && phrase.words.some(isPlainlyDevanagari);
      for (const part of isInParts ? parts : parts.slice(0, 1).map(() => phrase)) {
        if (work > mostWork) break;
        work += 1 + lengthOf(part);
        words.push(...(await readRect(contrasts, part, model, view)));
      }
      const isForeign = (model === 'eng') !== (main === 'eng');
      const least = isForeign ? LEAST_IN_OTHER_SCRIPT[main] : 0;
      phrase.readings.push({ model, words: words.filter(({ confidence }) => confidence >= least) });
      phrase.words = vote(phrase.readings);
    }
    phrases = mend(phrases);
  }

  const isOpen = (word: VotedWord) => !word.isSure;
  const isLatin = (word: VotedWord) => !isDevanagari(word);
  await pass(main, VIEWS.plain, () => true, MOST_FIRST_WORK);
  work = Math.min(work, MOST_WORK / 2);
  // If the work runs out, labels and short values have had their share.
  phrases = withoutBorder(phrases).sort((one, other) => lengthOf(one) - lengthOf(other));
  if (main === 'eng') {
    await pass('eng', VIEWS.wide, isOpen);
    await pass('mar', VIEWS.plain, ({ hasBar, confidence }) => hasBar || confidence < 60);
    phrases = withinText(phrases);
    await pass('eng', VIEWS.narrow, (word) => isOpen(word) || hasDigits(word));
  } else {
    await pass(
      'eng',
      VIEWS.plain,
      (word) => !word.hasBar && (word.confidence < 88 || /^[^\p{L}०-९]+$|\d/u.test(word.text)),
    );
    phrases = withinText(phrases);
    await pass(
      'mar',
      VIEWS.wide,
      (word) => isOpen(word) && (isDevanagari(word) || word.confidence < 80),
    );
    await pass(
      'eng',
      VIEWS.wide,
      (word) => isOpen(word) && (isLatin(word) || (!word.hasBar && word.confidence < 60)),
    );
    await pass(
      'hin',
      VIEWS.plain,
      (word) => isDevanagari(word) && (isOpen(word) || hasDigits(word)),
    );
    await pass('mar', VIEWS.narrow, (word) => isDevanagari(word) && isOpen(word));
    await pass('eng', VIEWS.narrow, (word) => isLatin(word) && isOpen(word));
  }
  // A confident reading can be wrong too, which matters most in a name.
  const checker = main === 'mar' && isHindi(phrases) ? 'hin' : main;
  const isUnchecked = (word: VotedWord) => word.votes < 2 && isLatin(word) === (main === 'eng');
  await pass(checker, VIEWS.wide, isUnchecked, SPARE_WORK);
  return phrases;
}
