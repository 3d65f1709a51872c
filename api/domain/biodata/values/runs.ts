import type { Parsed } from '#shared/domain/input/parsed.ts';
import { trimmed } from '../text.ts';

const MOST_PIECES = 24;
const LONGEST_RUN = 8;

export interface Run<Value> {
  value: Value;
  read: string;
  /** The text without it. */
  rest: string;
}

/** The longest run of neighbouring words that the parser accepts, as in "5 ft 4 in, slim". */
export function longestRun<Value>(
  text: string,
  parse: (text: string) => Parsed<Value>,
): Run<Value> | undefined {
  const all = parse(trimmed(text));
  if (all.ok) return { value: all.value, read: trimmed(text), rest: '' };
  const pieces = [...text.matchAll(/(?:[^\s,;|()]|(?<=\d),(?=\d))+/g)].slice(0, MOST_PIECES);
  for (let length = Math.min(pieces.length, LONGEST_RUN); length > 0; length--) {
    for (const [at, first] of pieces.slice(0, pieces.length - length + 1).entries()) {
      const last = pieces[at + length - 1] ?? first;
      const end = last.index + last[0].length;
      const read = text.slice(first.index, end);
      const parsed = /\d/.test(read) || length <= 3 ? parse(trimmed(read)) : undefined;
      if (parsed?.ok)
        return {
          value: parsed.value,
          read,
          rest: `${text.slice(0, first.index)} ${text.slice(end)}`,
        };
    }
  }
  return undefined;
}

/** Letters that a picture gives for digits, where they stand among digits. */
export const withDigitsMended = (text: string) =>
  text.replace(
    /(?<=\d[/.:-]?)[OoIl|SB](?![a-z]{2})|(?<![a-z])[OoIl|SB](?=[/.:'’-]?\d)/g,
    (letter) => '0011158'.charAt('OoIl|SB'.indexOf(letter)),
  );
