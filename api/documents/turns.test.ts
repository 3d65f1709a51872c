import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createTurns } from './turns.ts';

test('a full line of slow work neither delays quick work nor takes its place in the line', async () => {
  const take = createTurns({ concurrency: 2, maxWaiting: 1 });
  const started = [];
  const start = (pace, name) => take(pace).then((pass) => (started.push(name), pass));
  const firstDocument = await start('slow', 'document 1');
  void start('slow', 'document 2');
  await expect(take('slow')).rejects.toThrow('busy');
  const firstPhoto = await start('quick', 'photo 1');
  void start('quick', 'photo 2');

  firstPhoto();
  await setImmediate();
  expect(started).toEqual(['document 1', 'photo 1', 'photo 2']);
  firstDocument();
  await setImmediate();
  expect(started.at(-1)).toBe('document 2');
});
