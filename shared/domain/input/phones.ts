import { plainText } from './clean.ts';
import { parseMobile } from './mobile.ts';
import { parsePhone } from './phone.ts';

/** Figures, with what is written inside one number. Anything else parts two numbers. */
const RUN = /\+?[\d(][\d ().-]*/g;
const GROUP = /\+?\(?\d+\)?/g;
/** As in +33 6 12 34 56 78, with one to spare. */
const MOST_GROUPS = 7;
const SHORTEST_WHOLE_NUMBER = 10;

/** The longest number at the start of these groups. A short one could be a piece of another. */
function leadingNumber(groups: string[]) {
  for (let count = groups.length; count > 0; count--) {
    const phone = parsePhone(groups.slice(0, count).join(' '));
    if (phone.ok && phone.value.length >= SHORTEST_WHOLE_NUMBER) return { ...phone, count };
  }
  return undefined;
}

function numbersIn(run: string): { phones: string[]; whole: boolean } {
  const only = parsePhone(run);
  if (only.ok) return { phones: [only.value], whole: true };
  const groups = run.replace(/\b([6-9]\d{9})([6-9]\d{9})\b/g, '$1 $2').match(GROUP) ?? [];
  const phones: string[] = [];
  for (let at = 0; at < groups.length;) {
    const next = leadingNumber(groups.slice(at, at + MOST_GROUPS));
    // What follows a slip could be cut in the wrong place.
    if (!next) return { phones, whole: false };
    phones.push(next.value);
    at += next.count;
  }
  return { phones, whole: true };
}

/** Each once, with the mobiles first. */
export function inRingingOrder(phones: string[]): string[] {
  const isMobile = (phone: string) => Number(parseMobile(phone).ok);
  return [...new Set(phones)].sort((one, other) => isMobile(other) - isMobile(one));
}

/** Every phone number in a text. `whole` is false if some of its figures make no number. */
export function parsePhones(typed: string): { phones: string[]; whole: boolean } {
  const text = plainText(typed.replace(/[\r\n]+/g, ';'))
    // 020/24451234 is one number.
    .replace(/(?<!\d)(0\d{2,4}) ?\/ ?(?=\d{6,8}(?!\d))/g, '$1 ');
  const runs = (text.match(RUN) ?? []).map(numbersIn);
  return {
    phones: inRingingOrder(runs.flatMap(({ phones }) => phones)),
    whole: runs.every(({ whole }) => whole),
  };
}
