type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const PUNCTUATION: Record<string, [plain: string, shifted: string]> = {
  Slash: ['/', '?'],
  Equal: ['=', '+'],
  Minus: ['-', '_'],
};

/**
 * The name printed on a key. With a Latin layout that is the character typed. A Devanagari layout
 * types other characters on the same keys, so there the key's position is used.
 */
export function keyName({ key, code, shiftKey }: Press): string {
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  const letterOrDigit = /^(?:Key|Digit)(\w)$/.exec(code)?.[1];
  return letterOrDigit?.toLowerCase() ?? PUNCTUATION[code]?.[shiftKey ? 1 : 0] ?? key;
}
