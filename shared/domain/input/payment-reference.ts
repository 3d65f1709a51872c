import { bareLetters, plainText } from './clean.ts';

const LABEL = 'cheque|check|chq|utr|upi|neft|rtgs|imps|txn|id|ref|number|no|चेक|धनादेश|क्र|नं';

/** Whole words only, since a bank's own reference may begin with letters too. */
const LABELS = new RegExp(`^(?:(?:${LABEL})+(?![\\p{L}\\p{M}])[^\\p{L}\\p{N}]*)+`, 'u');

/** The same for every way of writing one reference: "Chq no. 004 512" and "४५१२". */
export function referenceKey(reference: string): string | null {
  const bare = bareLetters(plainText(reference).replace(LABELS, '')) || bareLetters(reference);
  return bare.replace(/^0+(?=.)/, '').slice(0, 100) || null;
}
