import { expect, test } from 'vitest';
import { hashPassword, verifyPassword } from './passwords.ts';

test('a burst of passwords is worked through, broken hashes and all', async () => {
  const stored = await hashPassword('mango-Tree-42');
  const cases = [
    [stored, 'mango-Tree-42', true],
    [stored, 'mango-tree-42', false],
    [null, 'mango-Tree-42', false],
    ['not a hash', 'mango-Tree-42', 'broken'],
  ];
  const burst = [...cases, ...cases, ...cases, ...cases];
  const answers = burst.map(([hash, password]) =>
    verifyPassword(hash, password).catch(() => 'broken'),
  );
  expect(await Promise.all(answers)).toEqual(burst.map(([, , expected]) => expected));
});
