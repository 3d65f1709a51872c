type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const PUNCTUATION: Record<string, [plain: string, shifted: string]> = {
  Slash: ['/', '?'],
  Equal: ['=', '+'],
  Minus: ['-', '_'],
};

/**
 * Names a key as its cap does. A Latin layout is taken at its word. A Devanagari one types other
 * letters and digits on the same caps, so there the key's place on the keyboard decides.
 */
export function keyName({ key, code, shiftKey }: Press): string {
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  const letterOrDigit = /^(?:Key|Digit)(\w)$/.exec(code)?.[1];
  return letterOrDigit?.toLowerCase() ?? PUNCTUATION[code]?.[shiftKey ? 1 : 0] ?? key;
}
