import type { Grey } from '../../masking/grey.ts';
import { confidenceOf, type Model, type ReadWord } from '../../tesseract.ts';
import { around, tallnessOf, type Rect } from '../cell.ts';
import type { Phrase } from './phrases.ts';
import { PRINT } from './straighten.ts';
import { readRect, VIEWS, type View } from './strip.ts';
import { digitsIn, vote, type Reading, type VotedWord } from './vote.ts';

/**
 * How much print one page may have read, in heights of that print: about six seconds' worth. What
 * is left unchecked after that stays doubtful. Only a first reading may go past it.
 */
const MOST_WORK = 1700;
const MOST_FIRST_WORK = 4 * MOST_WORK;

const HINDI = /^(?:नाम|का|की|के|है|हैं|में|पिता|माता|तिथि|समय|शिक्षा|भाई|बहन|पता|राशि)$/;
const MARATHI = /^(?:नाव|आहे|आई|वडील|भाऊ|बहीण|पत्ता|उंची|शिक्षण|रास)$|ळ|चे$/;

export interface ReadPhrase extends Phrase {
  words: VotedWord[];
}

interface Pending extends ReadPhrase {
  readings: Reading[];
}

const hasDigits = ({ text }: ReadWord) => digitsIn(text) !== '';
const isDevanagari = ({ text }: ReadWord) => /\p{Script=Devanagari}/u.test(text);
const isSign = ({ text, confidence }: ReadWord) => /^[:,.()/-]+$/.test(text) && confidence >= 70;

export const isLegible = ({ text, confidence }: ReadWord) =>
  confidence >= 80 && new Set(text.match(/[\p{L}\p{M}\p{N}]/gu)).size >= 3;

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
    const own = letters.filter((each) => each.left + each.right > 2 * left && each.left + each.right < 2 * right);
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

/** A border's flowers and a table's corners are small, and lie outside the text. */
function withoutBorder(phrases: Pending[]): Pending[] {
  const text = around(phrases.filter(({ words }) => words.some(isLegible)));
  return phrases.filter(
    ({ left, right, top, bottom }) =>
      right - left > 2.5 * PRINT ||
      (right > text.left && left < text.right && bottom > text.top && top < text.bottom + 2 * PRINT),
  );
}

function isHindi(phrases: ReadPhrase[]): boolean {
  const words = phrases.flatMap((phrase) => phrase.words);
  const count = (pattern: RegExp) => words.filter(({ text }) => pattern.test(text)).length;
  return count(HINDI) > count(MARATHI);
}

/** Reads every phrase in the page's main script, and then again wherever that could be wrong. */
export async function readPhrases(contrasts: Grey, found: Phrase[], main: 'eng' | 'mar'): Promise<ReadPhrase[]> {
  let phrases = found.map((phrase): Pending => ({ ...phrase, readings: [], words: [] }));
  let work = 0;

  async function pass(model: Model, view: View, isWanted: (word: VotedWord) => boolean, mostWork = MOST_WORK) {
    for (const phrase of phrases) {
      const words: ReadWord[] = [];
      for (const part of partsToRead(phrase, isWanted)) {
        if (work > mostWork) break;
        work += 1 + (part.right - part.left) / tallnessOf(part);
        words.push(...(await readRect(contrasts, part, model, view)));
      }
      phrase.readings.push({ model, words });
      phrase.words = vote(phrase.readings);
    }
  }

  await pass(main, VIEWS.plain, () => true, MOST_FIRST_WORK);
  phrases = withoutBorder(phrases);
  const isLatin = (word: ReadWord) => !isDevanagari(word) && !isSign(word);
  const isPoor = (word: ReadWord) => word.confidence < (main === 'eng' ? 65 : 88) && !isSign(word);
  if (main === 'eng') await pass('mar', VIEWS.plain, isPoor);
  else await pass('eng', VIEWS.plain, (word) => isPoor(word) || isLatin(word));
  phrases = phrases.filter(({ words }) => words.length === 0 || confidenceOf(words) >= 20);

  const second = isHindi(phrases) ? 'hin' : 'mar';
  const isOpen = (word: VotedWord) => !word.isSure && !isSign(word);
  await pass('mar', VIEWS.wide, (word) => isDevanagari(word) && hasDigits(word));
  await pass('eng', VIEWS.wide, (word) => isLatin(word) && (isOpen(word) || hasDigits(word)));
  await pass(second, VIEWS.narrow, (word) => isDevanagari(word) && !hasDigits(word));
  await pass('hin', VIEWS.plain, (word) => isDevanagari(word) && hasDigits(word));
  return phrases;
}
