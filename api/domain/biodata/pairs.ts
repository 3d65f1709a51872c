// Cuts one row into its labels and values.
import { isOneOf, type Entry, type Topic } from './entry.ts';
import { advertisedIn, headingIn } from './headings.ts';
import { captionAt, labelAt, misreadLabelAt, type Found, type Words } from './label-at.ts';
import { keyOfWord } from './labels.ts';
import { CHILD_OF } from './prose/clauses.ts';
import type { Row } from './rows.ts';
import { isSentence } from './sentences.ts';
import { hasWords, wordsAt } from './text.ts';

/** Their values are a word or two, so several often share a line with no mark between them. */
// prettier-ignore
const BRIEF = new Set<Topic | undefined>([
  'dateOfBirth', 'timeOfBirth', 'age', 'weekday', 'height', 'weight', 'skinColor', 'bloodGroup',
  'religion', 'caste', 'subCaste', 'rashi', 'nakshatra', 'pada', 'nadi', 'gan', 'mangal', 'gotra',
  'devak', 'kuldaivat', 'diet', 'motherTongue',
]);

function firstLabel(text: string, words: Words, pictured: boolean): Found | undefined {
  const start = words[0]?.index ?? 0;
  // A row of values may keep the colon that its label left behind.
  if (text.slice(0, start).includes(':')) return undefined;
  if (text.search(CHILD_OF) === start) return undefined;
  const known = labelAt(text, words, 0, pictured);
  if (known?.separator === 'colon') return known;
  // An indented line goes on with the value above, whatever its first word.
  if (/^\t[^\t:]+$/.test(text) && known?.separator === 'space') return undefined;
  const caption = captionAt(text, start, pictured);
  if (
    caption &&
    caption.label.topic !== 'other' &&
    !(known && caption.label.isGuess && BRIEF.has(known.label.topic))
  )
    return caption;
  if (known?.separator === 'space' && isSentence(text)) return undefined;
  // "Father's native village: Wai" is not the father's name, but "Height 5 ft, Build: slim" is a height.
  if (caption && known?.separator === 'space' && !BRIEF.has(known.label.topic)) return caption;
  const misread =
    pictured && !caption && !isSentence(text) ? misreadLabelAt(text, words) : undefined;
  if (misread && misread.end > (known?.end ?? 0)) return misread;
  if (known ?? caption) return known ?? caption;
  if (!pictured) return undefined;
  const afterSpeck = (words[0]?.[0].length ?? 0) <= 2 ? labelAt(text, words, 1, true) : undefined;
  return afterSpeck?.separator === 'space' && isSentence(text) ? undefined : afterSpeck;
}

/** Whether a label in the middle of a row begins a new pair, and is not just a word of the value. */
function beginsPair(text: string, found: Found, last: Found | undefined): boolean {
  const before = text.slice(last?.next ?? 0, found.start);
  const { topic } = found.label;
  const isLeftEmpty = !hasWords(before);
  if (isOneOf(last?.label.topic, 'address', 'tempAddress', 'nativePlace', 'bornPlace', 'residence'))
    if (isOneOf(topic, 'taluka', 'district', 'state', 'pincode', 'city', 'occupation'))
      if (!before.endsWith('\t')) return false;
  // "(Father: 90000 00001)" says whose number it is.
  if (last?.label.topic === 'phone' && before.endsWith('(')) return false;
  if (found.separator === 'colon') return true;
  if (isLeftEmpty) return last !== undefined && /\t:?\t\t|^\t\t$|-\t$/.test(before);
  if (topic === 'phone') return /^[ .:)-]*[+\d]/.test(text.slice(found.next, found.next + 6));
  if (!hasWords(text.slice(found.next))) return false;
  if (/[\t|] ?$/.test(before)) return found.separator !== 'space' || BRIEF.has(topic);
  if (/[,;] ?$/.test(before) && last) {
    const isAlike = last.separator === 'space' && last.label.topic !== 'expectations';
    if (found.separator === 'dash' || (isAlike && !isOneOf(topic, 'other', 'address'))) return true;
  }
  if (found.separator === 'dash' && text.charAt(found.next) === ' ' && BRIEF.has(topic))
    return true;
  // A value may repeat its own label, as in "Religion: no religion".
  if (topic === last?.label.topic) return false;
  return BRIEF.has(topic) && BRIEF.has(last?.label.topic) && !before.endsWith('(');
}

function labelsIn({ text, pictured }: Row): Found[] {
  const words = wordsAt(text);
  const first = firstLabel(text, words, pictured);
  if (!first && isSentence(text)) return [];
  const found = first ? [first] : [];
  for (const [at, { 0: word, index }] of words.entries()) {
    const last = found.at(-1);
    if (at === 0 || index < (last?.next ?? 0) || !keyOfWord(word)) continue;
    const beginsCell = text.charAt(index - 1) === '\t' && hasWords(text.slice(last?.next, index));
    const caption = beginsCell ? captionAt(text, index, pictured) : undefined;
    const next = caption?.separator === 'colon' ? caption : labelAt(text, words, at, pictured);
    if (next && beginsPair(text, next, last)) found.push(next);
  }
  return found;
}

/** The entries of one row, from left to right. */
export function pairsIn(row: Row): Entry[] {
  const { text } = row;
  const title = advertisedIn(text);
  if (title)
    return [
      { caption: title, value: '', rows: [row], isOrnament: true },
      ...pairsIn({ ...row, text: text.slice(title.length) }).map((pair) => ({
        ...pair,
        rows: [row],
      })),
    ];
  const cells = text.split('\t').filter(hasWords);
  const headings = cells.flatMap((cell) => headingIn(cell, row) ?? []);
  if (headings.length === cells.length && cells.length > 0) return headings;
  if (cells.length === 0 && headingIn(text, row)) return [];

  const found = labelsIn(row);
  const leading = text.slice(0, found[0]?.start);
  const isStray = found.length > 0 && (!hasWords(leading) || (row.pictured && leading.length < 4));
  const unlabelled = (found.length > 0 && headingIn(leading, row)) || {
    caption: '',
    value: leading.trim(),
    rows: [row],
  };
  return [
    ...(isStray ? [] : [unlabelled]),
    ...found.map(({ label, start, end, next }, at) => ({
      label,
      unsure: label.isGuess,
      inPassing: label.isGuess,
      caption: text.slice(start, end),
      value: text.slice(next, found[at + 1]?.start).trim(),
      rows: [row],
    })),
  ];
}
