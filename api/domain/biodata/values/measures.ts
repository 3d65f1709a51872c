import { parseBloodGroup } from '#shared/domain/input/blood-group.ts';
import { parseHeight } from '#shared/domain/input/height.ts';
import { parseWeight } from '#shared/domain/input/weight.ts';
import type { Statement } from '../entry.ts';
import { isPictured, type Findings } from '../findings.ts';
import { trimmed } from '../text.ts';
import { longestRun, withDigitsMended } from './runs.ts';

/** Outside these, a height is more often a slip than a fact. */
const USUAL_CM = { least: 137, most: 198 };

/** A picture loses the marks for feet and inches, or makes other signs of them. */
const withMarksMended = (text: string) =>
  withDigitsMended(text)
    .replace(/^([4-6]) ?[°*?!%] ?(\d\d?).{0,2}$/, "$1'$2")
    .replace(/^([4-6]) ?[^\s\d]{1,4} (\d|1[01]) ?[^\s\d]{1,4}$/, "$1'$2")
    .replace(/^([4-6])(\d|1[01])["”']*$/, "$1'$2");

export function readHeight(from: Statement, found: Findings): void {
  const text = trimmed(from.value).replace(/\bfo+t\b|\bfut\b|\bphut\b/i, 'ft');
  const mended =
    isPictured(from) && (!parseHeight(text).ok || /^\d\d\W/.test(text))
      ? parseHeight(withMarksMended(text))
      : undefined;
  const height = mended?.ok ? { ...mended, read: text, rest: '' } : longestRun(text, parseHeight);
  if (!height) return;
  const isOdd = height.value < USUAL_CM.least || height.value > USUAL_CM.most;
  const saysMore = /\d/.test(height.rest.replace(/\d+ ?(?:kg|किलो|y|वर्ष|साल)/gi, ''));
  const unsure = mended?.ok || isOdd || saysMore;
  found.give('height', `${height.value} cm`, from, { read: height.read, unsure });
}

export function readWeight(from: Statement, found: Findings): void {
  const weight = longestRun(from.value, parseWeight);
  if (weight)
    found.give('weight', `${weight.value}`, from, {
      read: weight.read,
      unsure: weight.value > 130,
    });
}

/** `Br` is B+, and `8+` is too. */
const withGroupMended = (text: string) =>
  text
    .replace(/[ '"‘’“”]/g, '')
    .replace(/^(?:48|A8|4B)/, 'AB')
    .replace(/^[83]/, 'B')
    .replace(/^4/, 'A')
    .replace(/^[9Q©]/, 'O')
    .replace(/(?<=^(?:AB|[ABO0]))(?:[rt*#4÷]|\+.{1,3})(?:ve)?$/i, '+');

export function readBloodGroup(from: Statement, found: Findings): void {
  const text = from.value.replace(/^[:\s-]+|[\s,;|]+$/g, '');
  const group = [text, text.split(/[(,\t\n]/)[0] ?? ''].find((each) => parseBloodGroup(each).ok);
  if (group) found.give('bloodGroup', group, from);
  else if (isPictured(from))
    found.give('bloodGroup', withGroupMended(text), from, { unsure: true });
}
