import { passesVerhoeff } from '#shared/domain/verhoeff.ts';

/** A word of a line, and where along the line it lies. */
export interface Word {
  text: string;
  left: number;
  right: number;
}

export interface PrintedNumber {
  /** A `doubtful` one looks like a number but fails the check. A `masked` one is `XXXX XXXX 1234`. */
  kind: 'valid' | 'doubtful' | 'masked';
  digits: string;
  left: number;
  right: number;
  /** Where the last four digits begin. */
  lastFour: number;
}

const LOOK_ALIKES: Record<string, string> = {
  O: '0',
  o: '0',
  D: '0',
  Q: '0',
  I: '1',
  l: '1',
  '|': '1',
  Z: '2',
  z: '2',
  S: '5',
  s: '5',
  $: '5',
  G: '6',
  b: '6',
  T: '7',
  B: '8',
  g: '9',
  q: '9',
};
const DEVANAGARI_ZERO = 0x966;

interface Token extends Word {
  isDigits: boolean;
}

/** Splits a word where a label or a hyphen touches the digits: `VID:9123`, `2345-6789-0123`. */
function tokensOf({ text, left, right }: Word): Token[] {
  const at = (index: number) => left + ((right - left) * index) / text.length;
  const latin = text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO));
  const parts = latin.matchAll(
    /[a-z]{3,}(?=\d{4}(?:\d{8}|\d{12})?$)|[^\s\-–—_~:;.,'"‘’“”()[\]]+/gi,
  );
  return [...parts].map(({ 0: part, index }) => {
    const mended = part.replace(/\D/g, (letter) => LOOK_ALIKES[letter] ?? letter);
    const isDigits = /^\d+$/.test(mended) && 2 * part.replace(/\D/g, '').length >= part.length;
    const place = { left: at(index), right: at(index + part.length) };
    return { text: isDigits ? mended : part, isDigits, ...place };
  });
}

const digitsOf = (tokens: Token[]) => tokens.map(({ text }) => text).join('');

function numberOf(kind: PrintedNumber['kind'], tokens: Token[]): PrintedNumber {
  const digits = digitsOf(tokens);
  const left = tokens[0]?.left ?? 0;
  const last = tokens.at(-1) ?? { text: '', left, right: left };
  // However wide the spaces between groups are, this share of the way falls in the last of them.
  const byShare = left + ((last.right - left) * (digits.length - 4)) / digits.length;
  const digitWidth = (last.right - left) / digits.length;
  const agrees = last.text.length === 4 && Math.abs(last.left - byShare) < digitWidth;
  const lastFour = agrees
    ? Math.max(byShare, last.left - digitWidth / 12)
    : byShare + digitWidth / 2;
  return { kind, digits, left, right: last.right, lastFour };
}

function isValid(tokens: Token[]): boolean {
  const digits = digitsOf(tokens);
  const isInFours = tokens.every(({ text }) => text.length % 4 === 0);
  return isInFours && /^([2-9]\d{11}|\d{16})$/.test(digits) && passesVerhoeff(digits);
}

/** Allows for a digit misread, lost or gained, but not for the other numbers that cards carry. */
function looksLikeNumber(run: Token[], before = ''): boolean {
  const digits = digitsOf(run);
  const lengths = run.map(({ text }) => text.length);
  const isHelpline = /^1800\d{6,7}$/.test(digits);
  const isPhone = lengths.join() === '2,5,5' || lengths.join() === '2,10' || before === '+91';
  const isLicence =
    /^[A-Z]{2}[\dO]{2}$/.test(before) || (/^[A-Z]{2}$/.test(before) && lengths[0] === 2);
  if (isHelpline || isPhone || isLicence) return false;
  if (run.length === 1) return digits.length === 12 || digits.length === 16;
  const shape = lengths.join(' ');
  if (/\b4 4\b/.test(shape)) return !/^((19|20)\d\d){2}$/.test(digits);
  const isDates = /2 2 4|4 2 2/.test(shape);
  const isEnrolment = shape === '4 5 5';
  return digits.length >= 11 && !isDates && !isEnrolment && lengths.filter((n) => n < 3).length < 3;
}

/** Digit groups that follow each other may be a number with something else before or after it. */
function numbersInRun(run: Token[], before?: string): PrintedNumber[] {
  if (isValid(run)) return [numberOf('valid', run)];
  const holdsValid = run.some((_, start) =>
    [1, 2, 3, 4].some((length) => isValid(run.slice(start, start + length))),
  );
  // One part in ten passes the check by chance, so a part proves nothing about the rest.
  return holdsValid || looksLikeNumber(run, before) ? [numberOf('doubtful', run)] : [];
}

const isCrossedOut = (tokens: Token[]) =>
  /[x×*•]{3}[^\d]?[x×*•kK]{2,}.?$/i.test(tokens.map(({ text }) => text).join(''));

/** The Aadhaar numbers and Virtual IDs in one line of words, and whatever could be one. */
export function findNumbers(words: Word[]): PrintedNumber[] {
  const tokens = words.flatMap(tokensOf);
  const numbers: PrintedNumber[] = [];
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    if (!tokens[start]?.isDigits) continue;
    while (tokens[end]?.isDigits) end++;
    const run = tokens.slice(start, end);
    const isMasked = digitsOf(run).length === 4 && isCrossedOut(tokens.slice(0, start));
    if (isMasked) numbers.push(numberOf('masked', run));
    else numbers.push(...numbersInRun(run, tokens[start - 1]?.text));
  }
  return numbers;
}
