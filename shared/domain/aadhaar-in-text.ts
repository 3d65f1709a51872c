import { passesVerhoeff } from './verhoeff.ts';

/** What twelve digits are taken for when no word beside them says what they are. */
export type Unlabelled = 'aadhaar' | 'reference';

/** Digits of any script that follow each other with nothing between. */
interface Group {
  /** In Latin digits. */
  digits: string;
  start: number;
  end: number;
}

const SHOWN_DIGITS = 4;
const LENGTHS = new Set([12, 16]);
const LABEL_REACH = 48;

const DIGIT = /\p{Nd}/u;
const DIGITS = /\p{Nd}/gu;
const GROUP = /\p{Nd}+/gu;
/** The marks are those of keycap emoji. */
const RUN = /\p{Nd}(?:[\s\p{Pd}\p{Cf}\p{M}−.,:/\\|_*·•()]{0,4}\p{Nd}){11,}/gu;

const AADHAAR = String.raw`\b(?:aa?dh?aa?r|uid(?:ai)?|vid\b|virtual id)|आधार|ਆਧਾਰ|આધાર|আধার|ஆதார்|ఆధార్|ಆಧಾರ್|ആധാർ|ଆଧାର`;
const REFERENCE = String.raw`\b(?:utr|rrn|ref(?:erence)?|txn|transaction|upi|imps|neft|order|receipt|cheque|a/c|account)|यूटीआर|युटीआर|संदर्भ|व्यवहार|लेनदेन|पावती|रसीद|खाते|खाता`;
const PHONE = String.raw`\b(?:mob(?:ile)?|ph(?:one)?|tel|call|whatsapp|contact)|मोबाईल|मोबाइल|फोन|फ़ोन|संपर्क`;
const PAYMENT = String.raw`\b(?:utr|rrn|txn|transaction|upi|imps|neft|paid|pay(?:ment|tm)?|g ?pay|phone ?pe|refund(?:ed)?|debited|credited|rs|rupees)\b|₹|पैसे|रुपय|पेमेंट|भुगतान|परतावा|रिफंड|यूटीआर|युटीआर`;
const FILLER = String.raw`card|no|num|number|id|is|was|कार्ड|नंबर|नं|क्रमांक|क्र|संख्या|आहे|है|[^\p{L}\p{N}]`;

const endingIn = (label: string) => new RegExp(`(?:${label})(?:${FILLER})*$`, 'iu');
const AADHAAR_LABEL = endingIn(AADHAAR);
const OTHER_LABEL = endingIn(`${REFERENCE}|${PHONE}`);
const NAMES_AADHAAR = new RegExp(AADHAAR, 'iu');
const NAMES_PAYMENT = new RegExp(PAYMENT, 'iu');

const ID_LENGTH = 24;
/** The site's own ids are hexadecimal, so some hold twelve digits in a row. */
const ID = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`);

const PHONE_WITH_91 = /^91[1-9]\d{9}$/;

/** Unicode gives each script's digits in order, from zero. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (point - zero) % 10;
}

const groupsIn = (run: string, offset: number): Group[] =>
  [...run.matchAll(GROUP)].map(({ 0: typed, index }) => ({
    digits: Array.from(typed, valueOf).join(''),
    start: offset + index,
    end: offset + index + typed.length,
  }));

const digitsOf = (groups: Group[]) => groups.map(({ digits }) => digits).join('');

/** The groups from `first` on that hold twelve digits, and those that hold sixteen. */
function stretchesFrom(run: Group[], first: number): Group[][] {
  const stretches: Group[][] = [];
  let length = 0;
  for (const [index, { digits }] of run.slice(first, first + 16).entries()) {
    length += digits.length;
    if (LENGTHS.has(length)) stretches.push(run.slice(first, first + index + 1));
  }
  return stretches;
}

function passesCheck(groups: Group[]): boolean {
  const digits = digitsOf(groups);
  return (digits.length === 16 || /^[2-9]/.test(digits)) && passesVerhoeff(digits);
}

/** Years, round amounts, PIN codes of one region, or a date and its time. */
function isOtherFigures(groups: Group[], typed: string): boolean {
  const all = (shape: RegExp) => groups.every(({ digits }) => shape.test(digits));
  const region = groups[0]?.digits.slice(0, 2);
  const figures = [/^(19|20)\d\d$/, /00$/, new RegExp(`^${region}\\d{4}$`)];
  const hasDate = /(^|\D)\d\d?([./-])\d\d?\2(\d\d|\d{4})(\s|,|$)/.test(typed) && /\s/.test(typed);
  return groups.length > 1 && (figures.some(all) || hasDate);
}

function isInId(text: string, start: number): boolean {
  const from = Math.max(0, start - ID_LENGTH);
  return [...text.slice(from, start + ID_LENGTH + 1).matchAll(/[0-9a-z]+/g)].some(
    ({ 0: word, index }) =>
      ID.test(word) && from + index <= start && start < from + index + ID_LENGTH,
  );
}

/** One in ten random numbers passes the check, so the grouping and nearby words must fit too. */
function looksLikeAadhaar(text: string, run: Group[], groups: Group[], isOfPayment: boolean) {
  const [start, end] = [groups[0]?.start ?? 0, groups.at(-1)?.end ?? 0];
  const digits = digitsOf(groups);
  if (!passesCheck(groups) || isOtherFigures(groups, text.slice(start, end))) return false;
  if (groups.length === 1) {
    const isPartOfCode = /[A-Z]/.test(text.charAt(start - 1)) || isInId(text, start);
    return !isOfPayment && !isPartOfCode && !PHONE_WITH_91.test(digits);
  }
  if (groups.every((group) => group.digits.length % 4 === 0)) {
    // Two landlines, as in "2567 8901 / 2567 8902", are not spaced evenly.
    const gaps = groups.slice(1).map((group, at) => text.slice(groups[at]?.end, group.start));
    return new Set(gaps).size === 1 || (groups.length === run.length && digits.length === 12);
  }
  const holdsMobile = groups.some((group) => /^[6-9]\d{9}$/.test(group.digits));
  const startsWithMobile =
    /^[6-9]\d{4}$/.test(groups[0]?.digits ?? '') && groups[1]?.digits.length === 5;
  const isPhone = PHONE_WITH_91.test(digits) || holdsMobile || startsWithMobile;
  return groups.length === run.length && !isPhone;
}

function numbersIn(text: string, run: Group[], unlabelled: Unlabelled, isOfPayment: boolean) {
  const start = run[0]?.start ?? 0;
  const before = text.slice(Math.max(0, start - LABEL_REACH), start);
  const first = stretchesFrom(run, 0);
  const isLabelled = AADHAAR_LABEL.test(before);
  // A mistyped number still gives most of the real one away, so here the check is not needed.
  const labelled = isLabelled ? (first.findLast(passesCheck) ?? first[0]) : undefined;
  if (!isLabelled && unlabelled === 'reference') return [];

  const isOtherAtStart = before.endsWith('+') || (!isLabelled && OTHER_LABEL.test(before));
  const stretches = run.flatMap((_, at) =>
    at === 0 && isOtherAtStart ? [] : stretchesFrom(run, at),
  );
  const found = stretches.filter((groups) => looksLikeAadhaar(text, run, groups, isOfPayment));
  return labelled && !isOtherAtStart ? [labelled, ...found] : found;
}

/**
 * The text with each Aadhaar number and Virtual ID as a masked card prints it: `XXXX XXXX 1234`.
 * Phone numbers and payment references of twelve digits stay as they are.
 */
export function maskAadhaarNumbers(text: string, unlabelled: Unlabelled = 'aadhaar'): string {
  const runs = [...text.matchAll(RUN)].map(({ 0: run, index }) => groupsIn(run, index));
  if (runs.length === 0) return text;
  const isOfPayment = NAMES_PAYMENT.test(text) && !NAMES_AADHAAR.test(text);

  const hidden = new Set<number>();
  for (const groups of runs.flatMap((run) => numbersIn(text, run, unlabelled, isOfPayment))) {
    const start = groups[0]?.start ?? 0;
    const digits = [...text.slice(start, groups.at(-1)?.end).matchAll(DIGITS)];
    for (const { index } of digits.slice(0, -SHOWN_DIGITS)) hidden.add(start + index);
  }
  return text.replace(DIGITS, (digit, index: number) => (hidden.has(index) ? 'X' : digit));
}

/** Masks every text in a JSON value. */
export const maskedJson = (json: string) =>
  JSON.stringify(JSON.parse(json), (_, value: unknown) =>
    typeof value === 'string' ? maskAadhaarNumbers(value) : value,
  );
