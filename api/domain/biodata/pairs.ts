// Cuts one row into its labels and values.
import { isOneOf, type Entry, type Label, type Topic } from './entry.ts';
import { headingIn } from './headings.ts';
import { guessedLabel, keyOfWord, labelOf, mendedLabel, needsSeparator } from './labels.ts';
import type { Row } from './rows.ts';
import { isSentence } from './sentences.ts';
import { anyOf, hasWords, wordsAt, wordsIn } from './text.ts';

const MOST_WORDS_IN_LABEL = 6;
/** With no separator after it, a shorter word is too easily a name. */
const SHORTEST_MISREAD_LABEL = 6;

/** Their values are a word or two, so several often share a line with no mark between them. */
// prettier-ignore
const BRIEF = new Set<Topic | undefined>([
  'dateOfBirth', 'timeOfBirth', 'age', 'weekday', 'height', 'weight', 'skinColor', 'bloodGroup',
  'religion', 'caste', 'subCaste', 'rashi', 'nakshatra', 'pada', 'nadi', 'gan', 'mangal', 'gotra',
  'devak', 'kuldaivat', 'diet', 'motherTongue',
]);

const COLON = /^[ \t.)]*(?:[-–—] ?)?[:=]+(?:[ \t]*[-–—]+(?=.))?/;
const DASH = /^[ .)]*[-–—]+/;
/** What a colon becomes in a poor picture. */
const MISREAD_COLON = /^[ \t]*[;!|>»+«"“”']-?(?=[ \t])|^ (?:[2358i]-|\.)(?= )/;
const JOINING = anyOf('and, or, व, आणि, और, एवं, तथा, या', 'gi');

type Separator = 'colon' | 'dash' | 'gap' | 'space';

interface Found {
  label: Label;
  start: number;
  end: number;
  /** Where the value begins. */
  next: number;
  separator: Separator;
}

function separatorAt(text: string, end: number, pictured: boolean): [Separator, number] {
  const after = text.slice(end, end + 12);
  const colon = COLON.exec(after) ?? (pictured ? MISREAD_COLON.exec(after) : null);
  if (colon) return ['colon', end + colon[0].length];
  const dash = DASH.exec(after);
  if (dash) return ['dash', end + dash[0].length];
  return [/^[.)]*(?:\t| ?\||$)/.test(after) ? 'gap' : 'space', end];
}

type Words = ReturnType<typeof wordsAt>;

/** The longest label that begins with this word. */
function labelAt(text: string, words: Words, from: number, pictured: boolean): Found | undefined {
  const span: string[] = [];
  const start = words[from]?.index ?? 0;
  let found: Found | undefined;
  for (const { 0: word, index } of words.slice(from, from + MOST_WORDS_IN_LABEL)) {
    if (/[:\t|,=]| [-–—]|[-–—] /.test(text.slice(start, index))) break;
    span.push(word);
    const end = index + word.length;
    const [separator, next] = separatorAt(text, end, pictured);
    const label = labelOf(span);
    // In "Brother 1" and "Mangal no", the last word is the value.
    const key = keyOfWord(word);
    const isIdle = key === '' || (key === 'no' && label?.topic !== 'phone');
    const isOpen = separator === 'space' || end === text.length || /^\d/.test(word);
    if (!label || (isIdle && isOpen && separator !== 'colon' && !/^(?:in|s)$/.test(word))) continue;
    const isJoined = separator === 'dash' && !/\s/.test(text.slice(end, next + 1));
    const isFaint = separator === 'space' || (isJoined && /[a-z]/i.test(text.charAt(next)));
    // मो. is short for Mohammed too.
    if (separator === 'space' && label.topic === 'phone' && !/\d{5}/.test(text)) continue;
    // "Groom" alone begins a sentence more often than a name.
    if (isFaint && label.gender && span.length === 1) continue;
    if (!isFaint || !needsSeparator(span)) found = { label, start, end, next, separator };
  }
  return found;
}

/** "Religion / Caste", "Name (नाव)" and "Income (approx.)". */
function labelOfParts(caption: string): Label | undefined {
  const [first, ...others] = caption
    .replace(JOINING, '/')
    .split(/[/&,(-]/)
    .map((part) => labelOf(wordsIn(part)));
  if (!first) return undefined;
  const persons = new Set([first, ...others].flatMap((label) => label?.person ?? []));
  if (persons.has('brother') && persons.has('sister')) return { topic: 'name', person: 'siblings' };
  const also = others.flatMap((label) => (label && !label.person ? label.topic : []));
  return {
    ...first,
    person: [...persons][0],
    also: [...new Set(also)].filter((topic) => topic !== first.topic),
  };
}

/** Whatever stands before the first separator is a label, known or not. */
function captionAt(text: string, start: number, pictured: boolean): Found | undefined {
  const [caption] = /^[^:=\t]{2,60}?(?=[ \t]*[:=]|\t| [-–—;>+.!]-? )/.exec(text.slice(start)) ?? [];
  const words = wordsIn(caption ?? '');
  if (!caption || words.length > MOST_WORDS_IN_LABEL + 2 || !hasWords(caption)) return undefined;
  const end = start + caption.length;
  const [separator, next] = separatorAt(text, end, pictured);
  if (/\d\d|\d$/.test(caption)) return undefined;
  const mayBeMistyped = pictured || (separator === 'colon' && caption.length > 6);
  const label =
    labelOf(words) ??
    labelOfParts(caption) ??
    (mayBeMistyped ? mendedLabel(words) : undefined) ??
    // A bullet or a piece of the border is read as a letter or two.
    (pictured && (words[0]?.length ?? 0) <= 2 ? labelOf(words.slice(1)) : undefined);
  if (label) return { label, start, end, next, separator };
  const guess = separator === 'dash' ? undefined : guessedLabel(words);
  if (guess && /\S/.test(text.slice(next))) return { label: guess, start, end, next, separator };
  return separator === 'colon' && words.length < MOST_WORDS_IN_LABEL
    ? { label: { topic: 'other' }, start, end, next, separator }
    : undefined;
}

/** A label with a slip in it, whose colon was lost as well. */
function misreadLabelAt(text: string, words: Words): Found | undefined {
  for (const count of [3, 2, 1]) {
    const span = words.slice(0, count).map(([word]) => word);
    const [first, last, after] = [words[0], words[count - 1], words[count]];
    if (!first || !last || !after || span.join('').length < SHORTEST_MISREAD_LABEL) continue;
    // A label with the value's first letter or figure is one slip from the label alone.
    const label =
      span.every((word) => word.length > 2 && !/\d/.test(word) && keyOfWord(word)) && !labelOf(span)
        ? mendedLabel(span, false)
        : undefined;
    const end = last.index + last[0].length;
    const [separator, next] = separatorAt(text, end, true);
    if (label) return { label, start: first.index, end, next, separator };
  }
  return undefined;
}

function firstLabel(text: string, words: Words, pictured: boolean): Found | undefined {
  const start = words[0]?.index ?? 0;
  // A row of values may keep the colon that its label left behind.
  if (text.slice(0, start).includes(':')) return undefined;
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
