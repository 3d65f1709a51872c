import { cleanText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** Intl also takes abbreviations, but not as people mean them: its BST is Bangladesh's. */
const IANA_NAME = /^(?:UTC|GMT|[a-z]+(?:\/[\w+-]{1,30}){1,2})$/i;

/** An IANA name, such as America/Chicago. */
export function parseTimeZone(typed: string): Parsed<string> {
  const name = cleanText(typed).replaceAll(' ', '_');
  if (name.toUpperCase() === 'IST') return accept('Asia/Kolkata');
  if (!IANA_NAME.test(name)) return refuse('timeZoneUnknown');
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    // Only its capitals are taken from Intl, which would turn Kolkata into Calcutta.
    return accept(timeZone.toLowerCase() === name.toLowerCase() ? timeZone : name);
  } catch {
    return refuse('timeZoneUnknown');
  }
}
