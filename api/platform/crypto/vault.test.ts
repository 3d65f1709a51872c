import { expect, test } from 'vitest';
import { createVault } from './vault.ts';

const vault = createVault(Buffer.alloc(32, 1));

test('sealed bytes open only whole, with their key, for their purpose', () => {
  const sealed = vault.seal(Buffer.from('a document'), 'file 1');
  expect(vault.open(sealed, 'file 1').toString()).toBe('a document');
  expect(sealed.includes('document')).toBe(false);
  expect(vault.seal(Buffer.from('a document'), 'file 1')).not.toEqual(sealed);

  expect(() => vault.open(sealed, 'file 2')).toThrow(/authenticate/);
  expect(() => createVault(Buffer.alloc(32, 2)).open(sealed, 'file 1')).toThrow(/this key/);
  for (const index of sealed.keys()) {
    const altered = Buffer.from(sealed);
    altered[index] ^= 1;
    expect(() => vault.open(altered, 'file 1')).toThrow(/authenticate|this key/);
  }
});

test('the stored format stays readable', () => {
  expect(
    vault.openText('AcOhXk+PM1ZhezZpFMRNqHnkKfO9UwKC2Zc57VVAvpJDWWxiHfoXn2Vn07Ej', 'a purpose'),
  ).toBe('सोबत');
  expect(vault.digest('a code')).toBe(
    'a684b8d97bbb30861ad08f9010979029e97ed5d2acf6ae5ae7040ab144356be0',
  );
});
