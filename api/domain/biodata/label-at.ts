// The ways of finding a label, and its separator, at one place in a row.
import type { Label } from './entry.ts';
import { guessedLabel, keyOfWord, labelOf, mendedLabel, needsSeparator } from './labels.ts';
import { anyOf, hasWords, wordsIn, type wordsAt } from './text.ts';
import { degreesIn } from './values/education.ts';
import { isPhonesAlone } from './values/phones.ts';
import { namesAnOccupation } from './values/work.ts';

const MOST_WORDS_IN_LABEL = 6;
/** With no separator after it, a shorter word is too easily a name. */
const SHORTEST_MISREAD_LABEL = 6;

const COLON = /^[ \t.)]*(?:[-–—] ?)?(?:[:=]+|(?<= );|;(?=-))(?:[ \t]*[-–—]+(?=.))?/;
const DASH = /^[ .)]*[-–—]+/;
/** What a colon becomes in a poor picture. */
const MISREAD_COLON = /^[ \t]*[;!|>»+«"“”']-?(?=[ \t])|^ (?:[2358i]-|\.)(?= )/;
const JOINING = anyOf('and, or, व, आणि, और, एवं, तथा, या', 'gi');

type Separator = 'colon' | 'dash' | 'gap' | 'space';

export interface Found {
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

export type Words = ReturnType<typeof wordsAt>;

/** The longest label that begins with this word. */
export function labelAt(
  text: string,
  words: Words,
  from: number,
  pictured: boolean,
): Found | undefined {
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
    if (!label || (isIdle && isOpen && separator !== 'colon' && !/^(?:in|s|में)$/.test(word)))
      continue;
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

/** Under a label that says nothing known, some values show what they are. */
function labelOfValue(value: string): Label {
  if (isPhonesAlone(value)) return { topic: 'phone', isGuess: true };
  if (degreesIn(value).some((degree) => value.startsWith(degree)))
    return { topic: 'education', isGuess: true };
  const [role = ''] = value.split(/[,(]/);
  return namesAnOccupation(role) ? { topic: 'occupation', isGuess: true } : { topic: 'other' };
}

/** Whatever stands before the first separator is a label, known or not. */
export function captionAt(text: string, start: number, pictured: boolean): Found | undefined {
  const [caption] = /^[^:=\t]{2,60}?(?=[ \t]*[:=]|\t| [-–—;>+.!]-? )/.exec(text.slice(start)) ?? [];
  const words = wordsIn(caption ?? '');
  if (!caption || words.length > MOST_WORDS_IN_LABEL + 2 || !hasWords(caption)) return undefined;
  const end = start + caption.length;
  const [separator, next] = separatorAt(text, end, pictured);
  if (/\d\d|\d$/.test(caption)) return undefined;
  const mayBeMistyped = pictured || (separator === 'colon' && caption.length > 5);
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
    ? { label: labelOfValue(text.slice(next).trim()), start, end, next, separator }
    : undefined;
}

/** A label with a slip in it, whose colon was lost as well. */
export function misreadLabelAt(text: string, words: Words): Found | undefined {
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
