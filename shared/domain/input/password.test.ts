import { expect, test } from 'vitest';
import { accept, refuse } from './parsed.ts';
import { normalisePassword, parseNewPassword, passwordHints } from './password.ts';

test('a password is only normalised', () => {
  expect(parseNewPassword(' Pass  १२३ ')).toEqual(accept(' Pass  १२३ '));
  expect(normalisePassword('cafe\u0301')).toBe('caf\u00e9');
});

test('takes 8 to 128 characters, however they are encoded', () => {
  expect(parseNewPassword('🌼'.repeat(7))).toEqual(refuse('passwordTooShort'));
  expect(parseNewPassword('a'.repeat(8)).ok).toBe(true);
  expect(parseNewPassword('e\u0301'.repeat(128)).ok).toBe(true);
  expect(parseNewPassword('a'.repeat(129))).toEqual(refuse('passwordTooLong'));
  expect(parseNewPassword('a'.repeat(5000))).toEqual(refuse('passwordTooLong'));
});

test.each([
  ['abc', ['lowercase']],
  ['ABC 1', ['number', 'uppercase']],
  ['सोबत₹७', ['number', 'symbol']],
])('%s has %j', (password, kinds) => {
  const hints = passwordHints(password);
  expect(Object.keys(hints).filter((kind) => hints[kind])).toEqual(kinds);
});
