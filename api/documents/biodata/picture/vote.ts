// Several readings of one phrase become one, in which what they disagree about is doubtful.
import { latinDigits } from '#shared/domain/input/clean.ts';
import { confidenceOf, type Model, type ReadWord } from '../../tesseract.ts';

export interface Reading {
  model: Model;
  words: ReadWord[];
}

export interface VotedWord extends ReadWord {
  isSure: boolean;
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

const keyOf = (text: string) =>
  latinDigits(text)
    .replace(/(\d)\.(?=\d\D*$)/, '$1d')
    .replace(/[^\p{L}\p{M}\p{N}+]/gu, '');

/** Cuts the phrase wherever no reading has a word across the cut. */
function stretchesOf(readings: Reading[]): Version[][] {
  const all = readings.flatMap(({ words }) => words).sort((one, other) => one.left - other.left);
  const stretches: ReadWord[][] = [];
  let end = -Infinity;
  for (const word of all) {
    // The edges of a word are known only roughly.
    const slack = Math.min(12, 0.45 * (word.right - word.left));
    if (word.left + slack >= end) stretches.push([]);
    stretches.at(-1)?.push(word);
    end = Math.max(end, word.right);
  }
  return stretches.map((stretch) =>
    readings.flatMap(({ model, words: own }) => {
      const words = own.filter((word) => stretch.includes(word));
      const key = keyOf(textOf({ model, words }));
      return words.length > 0 ? { model, words, key, confidence: confidenceOf(words) } : [];
    }),
  );
}

/** Each reader makes something of the other's script, but with little confidence. */
function inLikelierScript(versions: Version[]): Version[] {
  const latin = versions.filter(({ model }) => model === 'eng');
  const others = versions.filter(({ model }) => model !== 'eng');
  const devanagari = others.filter((each) => /\p{Script=Devanagari}/u.test(each.key + textOf(each)));
  if (devanagari.length === 0 || latin.length === 0) return versions;
  const hasLetters = latin.some(({ key }) => key !== '');
  if (hasLetters && best(latin) > best(devanagari) + 5) {
    return versions.filter((each) => !devanagari.includes(each) || each.confidence > best(latin) - 20);
  }
  return best(others) > best(devanagari) ? versions : others;
}

function voteOn(all: Version[]): VotedWord[] {
  const versions = inLikelierScript(all);
  const like = ({ key }: Version) => versions.filter((each) => each.key === key);
  const scoreOf = (version: Version) => best(like(version)) + 8 * like(version).length;
  const [winner] = versions.toSorted(
    (one, other) => scoreOf(other) - scoreOf(one) || other.confidence - one.confidence,
  );
  if (!winner) return [];

  return winner.words.map((word) => {
    const hasDigits = digitsIn(word.text) !== '';
    const key = keyOf(word.text);
    const agreeing = versions.filter((each) =>
      hasDigits ? digitsIn(each.key) === digitsIn(winner.key) : each.key.includes(key),
    );
    const confidence = Math.max(word.confidence, ...like(winner).map((each) => each.confidence));
    const rival = best(versions.filter((each) => !agreeing.includes(each)));
    const isSure = hasDigits
      ? agreeing.length >= 2 && best(agreeing) >= 80 && rival < Math.min(75, best(agreeing) - 25)
      : confidence >= (agreeing.length >= 2 ? 75 : 88) && rival < confidence - 15;
    return { ...word, confidence, isSure };
  });
}

export const vote = (readings: Reading[]): VotedWord[] => stretchesOf(readings).flatMap(voteOn);
