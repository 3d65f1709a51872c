import type { Parsed } from '#shared/domain/input/parsed.ts';
import { OperatorError } from '../operator-error.ts';

export type Environment = Record<string, string | undefined>;

/** How to read one setting. `read` gives `undefined` for a value that is not `expected`. */
export interface Format<T> {
  expected: string;
  read: (value: string) => T | undefined;
}

/** The setting, or `undefined` if it is unset or blank. A bad value is not echoed: it may be secret. */
export function readSetting<T>(env: Environment, name: string, format: Format<T>): T | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  const read = format.read(value);
  if (read === undefined) throw new OperatorError(`${name} must be ${format.expected}.`);
  return read;
}

export const matching = (expected: string, pattern: RegExp): Format<string> => ({
  expected,
  read: (value) => (pattern.test(value) ? value : undefined),
});

export const line = matching('one line of text', /^[^\r\n]*$/);

export const wholeNumber = (least: number, most: number): Format<number> => ({
  expected: `a whole number from ${least} to ${most}`,
  read: (value) => (/^\d+$/.test(value) && +value >= least && +value <= most ? +value : undefined),
});

export const oneOf = <T extends string>(values: readonly T[]): Format<T> => ({
  expected: `one of ${values.join(', ')}`,
  read: (value) => values.find((allowed) => allowed === value.toLowerCase()),
});

export const parsedBy = <T>(expected: string, parse: (typed: string) => Parsed<T>): Format<T> => ({
  expected,
  read(value) {
    const parsed = parse(value);
    return parsed.ok ? parsed.value : undefined;
  },
});

export const url = (
  expected: string,
  protocols: string[],
  accepts: (url: URL) => boolean = () => true,
): Format<URL> => ({
  expected,
  read(value) {
    const parsed = URL.parse(value);
    const fits = parsed?.hostname && protocols.includes(parsed.protocol) && accepts(parsed);
    return fits ? parsed : undefined;
  },
});

export const key: Format<Buffer> = {
  expected: '32 bytes in base64, as `sobat init` writes it',
  read: (value) => (/^[\w+/-]{43}=?$/.test(value) ? Buffer.from(value, 'base64') : undefined),
};
