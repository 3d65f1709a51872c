// Several readings of one phrase become one, in which what they disagree about is doubtful.
import { latinDigits } from '#shared/domain/input/clean.ts';
import { confidenceOf, type Model } from '../../tesseract.ts';
import type { SeenWord } from './strip.ts';

export interface Reading {
  model: Model;
  words: SeenWord[];
}

export interface VotedWord extends SeenWord {
  isSure: boolean;
  /** How many readings gave it. */
  votes: number;
}

/** What one reading made of a stretch of the phrase. */
interface Version extends Reading {
  /** Its letters and digits, and the signs that change a value. */
  key: string;
  confidence: number;
}

export const digitsIn = (text: string) => latinDigits(text).replace(/\D/g, '');
const textOf = ({ words }: Reading) => words.map(({ text }) => text).join('');
const best = (versions: Version[]) => Math.max(0, ...versions.map((each) => each.confidence));

/** So short that it is read with little confidence, and often without its sign. */
const BLOOD_GROUP = /^(?:A|B|AB|O)[+−]/;

const keyOf = (text: string) =>
  latinDigits(text)
    .replace(/(\d)\.(?=\d\D*$)/, '$1·')
    .replace(/^(A|B|AB|O)[-–—](?=$|ve)/, '$1−')
    .replace(/[^\p{L}\p{M}\p{N}+−·]/gu, '');

const figuresIn = ({ key }: Version) => key.replace(/[^\d·]/g, '');

/** Cuts the phrase wherever no reading has a word across the cut. */
function stretchesOf(readings: Reading[]): Version[][] {
  const all = readings.flatMap(({ words }) => words).sort((one, other) => one.left - other.left);
  const stretches: SeenWord[][] = [];
  let end = -Infinity;
  for (const word of all) {
    // The edges of a word are known only roughly.
    const slack = Math.min(12, 0.45 * (word.right - word.left));
    if (word.left + slack >= end) stretches.push([]);
    stretches.at(-1)?.push(word);
    end = Math.max(end, word.right);
  }
  const lengthOf = (words: SeenWord[]) => (words.at(-1)?.right ?? 0) - (words[0]?.left ?? 0);
  return stretches.map((stretch) => {
    const versions = readings.map(({ model, words: own }) => {
      const words = own.filter((word) => stretch.includes(word));
      return {
        model,
        words,
        key: keyOf(textOf({ model, words })),
        confidence: confidenceOf(words),
      };
    });
    // A reading of only a part of it has no say.
    const longest = Math.max(...versions.map(({ words }) => lengthOf(words)));
    return versions.filter(({ words }) => words.length > 0 && lengthOf(words) > longest - 12);
  });
}

/** Each reader makes something of the other's script, but with little confidence. */
function inLikelierScript(versions: Version[]): Version[] {
  const latin = versions.filter(({ model }) => model === 'eng');
  const others = versions.filter(({ model }) => model !== 'eng');
  const devanagari = others.filter((each) => /\p{Script=Devanagari}/u.test(textOf(each)));
  // The others have no Latin letters, and take them for digits.
  const spelt = latin.filter(({ key }) => /[a-z]/i.test(key) && digitsIn(key) === '');
  if (best(spelt) > Math.max(40, best(devanagari) + 5, best(others) - 25)) return latin;
  if (devanagari.length === 0 || latin.length === 0) return versions;
  const hasLetters = latin.some(({ key }) => key !== '');
  if (hasLetters && best(latin) > best(devanagari) + 5) {
    return versions.filter(
      (each) => !devanagari.includes(each) || each.confidence > best(latin) - 20,
    );
  }
  return best(others) > best(devanagari) ? versions : others;
}

/** The English model has no ₹, and reads it as a 2, a 3 or a 7. */
const takesRupeeForDigit = (version: Version, all: Version[]) =>
  /^[237]/.test(textOf(version)) &&
  all.some(
    (each) => textOf(each).startsWith('₹') && digitsIn(each.key) === digitsIn(version.key).slice(1),
  );

function voteOn(all: Version[]): VotedWord[] {
  const versions = inLikelierScript(all).filter((each) => !takesRupeeForDigit(each, all));
  const like = ({ key }: Version) => versions.filter((each) => each.key === key);
  const scoreOf = (version: Version) =>
    best(like(version)) + 8 * like(version).length + (BLOOD_GROUP.test(version.key) ? 20 : 0);
  // Small signs are lost far more often than they are imagined.
  const fullnessOf = (version: Version) =>
    version.confidence + (/\p{N}[:/]\p{N}|₹/u.test(textOf(version)) ? 30 : 0);
  const [winner] = versions.toSorted(
    (one, other) => scoreOf(other) - scoreOf(one) || fullnessOf(other) - fullnessOf(one),
  );
  if (!winner) return [];

  return winner.words.map((word) => {
    const hasDigits = digitsIn(word.text) !== '';
    const key = keyOf(word.text);
    const agreeing = versions.filter((each) =>
      hasDigits ? figuresIn(each) === figuresIn(winner) : each.key.includes(key),
    );
    const confidence = Math.max(word.confidence, ...like(winner).map((each) => each.confidence));
    const rival = best(versions.filter((each) => !agreeing.includes(each)));
    const lead = agreeing.length >= 3 ? 10 : 20;
    const isSure = hasDigits
      ? agreeing.length >= 2 &&
        Math.max(confidence, best(agreeing)) >= 80 &&
        rival < Math.min(80, best(agreeing) - lead)
      : confidence >= (agreeing.length >= 2 ? 75 : 90) && rival < confidence - lead / 2;
    return { ...word, confidence, isSure, votes: agreeing.length };
  });
}

export function vote(readings: Reading[]): VotedWord[] {
  const words = stretchesOf(readings).flatMap(voteOn);
  // Two readings may put one word or sign in different places.
  return words.filter((word, at) => {
    const [before, after] = [words[at - 1], words[at + 1]];
    if (keyOf(word.text) === '' || !word.isSure) {
      if (word.text === before?.text && digitsIn(word.text) === '') return false;
    }
    return (
      !after || word.votes > 1 || word.right <= after.left || !after.text.startsWith(word.text)
    );
  });
}
