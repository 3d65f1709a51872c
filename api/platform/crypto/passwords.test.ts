import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { getPriority } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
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

test('hashing runs at a low priority, and starts again if its process is killed', async () => {
  const children = [];
  const note = (message) => children.push(message.process);
  subscribe('child_process', note);
  onTestFinished(() => unsubscribe('child_process', note));
  // A fresh copy, because other tests in this process have started the shared one.
  const { hashInChildProcess } = await import('./hash-in-child-process.ts?fresh');

  const cutShort = hashInChildProcess('mango-Tree-42');
  expect(getPriority(children[0].pid)).toBeGreaterThanOrEqual(10);
  children[0].kill('SIGKILL');
  await expect(cutShort).rejects.toThrow('cut short');

  const stored = await hashInChildProcess('mango-Tree-42');
  expect(await verifyPassword(stored, 'mango-Tree-42')).toBe(true);
  children[1].kill('SIGKILL');
});
