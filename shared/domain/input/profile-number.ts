import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const OFFSET = 100_000;
// Eight digits at most, so that a mobile number in a search box is never taken for one.
const PROFILE_NUMBER = /^#?(?:sb|एसबी)?(\d{6,8})$/;

/** The short number that families read to each other over the phone. */
export function profileNumber(memberId: number): string {
  return `SB${OFFSET + memberId}`;
}

/** The id of the member who has this profile number. */
export function parseProfileNumber(typed: string): Parsed<number> {
  const digits = PROFILE_NUMBER.exec(plainText(typed).replace(/[ .-]/g, ''))?.[1];
  const memberId = Number(digits) - OFFSET;
  return memberId > 0 ? accept(memberId) : refuse('profileNumberInvalid');
}
