import { BLOOD_GROUPS } from '../choices.ts';
import { parseChoice } from './choice.ts';
import { plainText } from './clean.ts';

// The dash in "B-positive" only joins the words.
const POSITIVE = /-?(?:\+(?:i?ve?)?|\+?(?:pos[a-z]*|plus|प[ॉोा][\p{L}\p{M}]+|प्लस|धन))$/u;
const NEGATIVE = /(?:-+(?:i?ve?)?|-?(?:n[ei]g[a-z]*|minus|न[िीे]ग[\p{L}\p{M}]+|ऋण))$/u;

/** "B +ve", "O Rh negative" and बी पॉझिटिव्ह. A group without its sign is refused. */
export function parseBloodGroup(typed: string) {
  const text = plainText(typed.slice(0, 100))
    .replaceAll(/[ .'"‘’“”()]|rh/g, '')
    .replace(POSITIVE, '+')
    .replace(NEGATIVE, '-')
    .replace('ए', 'a')
    .replace(/ब[ीि]/, 'b')
    .replace(/ओ|^0/, 'o')
    // A1 and A1B are kinds of A and AB.
    .replace(/^a[12]/, 'a');
  return parseChoice(BLOOD_GROUPS, text);
}
