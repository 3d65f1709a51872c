import { bareLetters } from './clean.ts';

const LABELS = /^(?:cheque|check|chq|utr|upi|ref|number|no|चेक|धनादेश|क्र|नं)+(?=\d)/u;

/** The same for every way of writing one reference: "Chq no. 004 512" and "४५१२". */
export function referenceKey(reference: string): string | null {
  const bare = bareLetters(reference).replace(LABELS, '');
  return bare.replace(/^0+(?=.)/, '').slice(0, 100) || null;
}
