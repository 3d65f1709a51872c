// A PDF's Devanagari text is often broken, but the digits and Latin letters in it are exact.
import { isOneSlipFrom } from '#api/domain/biodata/text.ts';
import { centreOf, contains, grown, heightOf, type Patch } from '../../masking/patch.ts';
import type { TextLine } from '../../pixels.ts';
import type { Rect } from '../cell.ts';
import type { Mend, ReadPhrase } from './read-phrases.ts';
import type { VotedWord } from './vote.ts';

const BROKEN = /[\p{Cc}\p{Co}\ufffd]/u;
const DEVANAGARI_LETTER = /(?!\p{N})\p{Script=Devanagari}/u;
/** A scanner's own reading, or an old font's letters, agree with far less of what was seen. */
const LEAST_AGREEMENT = 0.3;
/** The share of its unbroken words that were seen too. */
const FAITHFUL = 0.8;

/** The sign ि is drawn before its consonants, and a PDF stores it there. */
const inSpokenOrder = (text: string) => text.replace(/ि((?:\p{L}़?्)*\p{L}़?)/gu, '$1ि');
const bare = (text: string) => text.replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** The PDF's text inside a patch. */
function textIn(lines: TextLine[], patch: Patch): string {
  const reach = grown(patch, 0.2 * heightOf(patch), 0);
  return lines
    .flatMap((line) =>
      line.words
        .flatMap(({ text, left, right }) => {
          const at = (index: number) => left + ((right - left) * index) / text.length;
          return [...text.matchAll(/[^ ]+/g)].map(({ 0: word, index }) => ({
            word,
            middle: at(index + word.length / 2),
          }));
        })
        .filter(({ middle }) =>
          contains(reach, centreOf({ ...line.patch, left: middle, right: middle })),
        ),
    )
    .map(({ word }) => word)
    .join(' ');
}

const isExact = (text: string) =>
  bare(text) !== '' && !BROKEN.test(text) && !DEVANAGARI_LETTER.test(text);
const certain = (word: VotedWord, text: string): VotedWord => ({
  ...word,
  text,
  confidence: 100,
  isSure: true,
});

function mended(
  { words: seen, left, right }: ReadPhrase,
  stored: string,
  isFaithful: boolean,
): VotedWord[] {
  const own = stored.replace(/^[: -]+/, '').split(' ');
  // A letter that a PDF cannot name may be missing from its text altogether.
  const hasLetters = seen.some(
    ({ text, confidence }) => confidence >= 70 && DEVANAGARI_LETTER.test(text),
  );
  if (isExact(stored) && !hasLetters) {
    return [
      {
        text: own.join(' ').replace(/^\. /, ''),
        left,
        right,
        confidence: 100,
        isSure: true,
        hasBar: false,
        votes: 1,
      },
    ];
  }
  const spellings = new Set(
    own.flatMap((text) => (BROKEN.test(text) ? [] : [text, inSpokenOrder(text)].map(bare))),
  );
  return seen.map((word, at) => {
    if (spellings.has(bare(word.text))) return certain(word, word.text);
    const twin = (own.length === seen.length && own[at]) || '';
    if (isExact(twin) && !word.hasBar) return certain(word, twin);
    // Either of two spellings that differ in one letter may be the wrong one.
    const near = own.find(
      (text) =>
        !BROKEN.test(text) &&
        text.length > 3 &&
        text.length === word.text.length &&
        isOneSlipFrom(text, word.text),
    );
    if (near) return { ...word, text: isFaithful ? near : word.text, isSure: false };
    const isBetter =
      word.confidence < 70 &&
      twin.length >= word.text.length &&
      bare(twin) !== '' &&
      !BROKEN.test(twin);
    return isBetter ? { ...word, text: inSpokenOrder(twin), isSure: false } : word;
  });
}

/** Corrects and confirms what was seen on a PDF's page, by that page's own text. */
export const mendByOwnText =
  (lines: TextLine[], patchOf: (rect: Rect) => Patch): Mend =>
  (phrases) => {
    const stored = phrases.map((phrase) => textIn(lines, patchOf(phrase)));
    const agreed = phrases.flatMap(({ words }, at) =>
      words
        .filter(({ text }) => bare(text) !== '')
        .map(({ text }) => bare(stored[at] ?? '').includes(bare(text))),
    );
    if (agreed.filter(Boolean).length <= LEAST_AGREEMENT * agreed.length) return phrases;
    // Word gives a wrong letter for a shape that it cannot name, where a browser gives none.
    const seen = new Set(phrases.flatMap(({ words }) => words.map(({ text }) => bare(text))));
    const whole = stored
      .flatMap((text) => text.split(' '))
      .filter((text) => bare(text) !== '' && !BROKEN.test(text));
    const isFaithful =
      whole.filter((text) => seen.has(bare(text))).length > FAITHFUL * whole.length;
    return phrases.map((phrase, at) => ({
      ...phrase,
      words: mended(phrase, stored[at] ?? '', isFaithful),
    }));
  };
