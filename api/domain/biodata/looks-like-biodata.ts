import { labelOf } from './labels.ts';
import type { Line } from './line.ts';
import { wordsIn } from './text.ts';

/** A biodata has shown what it is well before this many words. */
const MOST_WORDS = 400;
const FEWEST_TOPICS = 4;

/** Ordinary talk has names, work, places and numbers, but seldom two of these. */
const TELLING = /^(?:dateOfBirth|height|education|caste|rashi|gotra|bloodGroup|skinColor|income)/;
const IN_PROSE: [topic: string, words: RegExp][] = [
  ['dateOfBirth', /\d\d?[/.-]\d\d?[/.-](?:19[6-9]|200)\d/],
  ['height', /[4-6४-६] ?(?:['’′]|ft|feet|फ[ूुी]ट)/i],
  ['education', /\b[BM]\.? ?(?:A|E|Sc|Com|Tech|BA|BBS|CA|Pharm)\b|graduate|पदवीधर/],
  ['occupation', /\bwork(?:s|ing) (?:as|at|in|with)\b/i],
  ['caste', /hindu|muslim|christian|sikh|jain|buddhist|हिंदू|हिन्दू|मुस्लिम|जैन|बौद्ध/i],
  ['purpose', /bio ?-?data|alliance|बायोड[ाे]टा|परिचय ?पत्र/i],
];

/** Whether the lines speak of enough of the things that a biodata states. It reads no values. */
export function looksLikeBiodata(lines: readonly Line[]): boolean {
  const topics = new Set<string>();
  let wordsLeft = MOST_WORDS;
  for (const line of lines) {
    if (wordsLeft <= 0) break;
    const text = line.text.slice(0, 10 * wordsLeft);
    const words = wordsIn(text).slice(0, wordsLeft);
    wordsLeft -= words.length;
    for (const at of words.keys()) {
      const label = labelOf(words.slice(at, at + 2)) ?? labelOf(words.slice(at, at + 1));
      if (label && label.topic !== 'other') topics.add(label.topic + (label.person ?? ''));
    }
    for (const [topic, pattern] of IN_PROSE) if (pattern.test(text)) topics.add(topic);
  }
  // A question such as "What are her height, education and income?" gives no figure.
  const hasFigures = lines.some(({ text }) => /[\d०-९]/.test(text));
  const telling = [...topics].filter((topic) => TELLING.test(topic));
  return hasFigures && topics.size >= FEWEST_TOPICS && telling.length >= 2;
}
