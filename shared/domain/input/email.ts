import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MAX_LENGTH = 254;
const MAX_MAILBOX_LENGTH = 64;
// Narrower than the mail standards allow: no quotes, commas, brackets or routing characters.
const MAILBOX = /^[\w+'&=-]+(?:\.[\w+'&=-]+)*$/;
const DOMAIN = /^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+(?:[a-z]{2,63}|xn--[a-z\d]{1,59})$/;

/** One address in lower case, safe to put in a mail header. */
export function parseEmail(typed: string): Parsed<string> {
  const email = plainText(typed).replace(/^mailto:/, '');
  if (email.length > MAX_LENGTH) return refuse('tooLong');

  const [mailbox = '', domain = '', ...rest] = email.split('@');
  const valid =
    rest.length === 0 &&
    mailbox.length <= MAX_MAILBOX_LENGTH &&
    MAILBOX.test(mailbox) &&
    DOMAIN.test(domain);
  return valid ? accept(email) : refuse('emailInvalid');
}
