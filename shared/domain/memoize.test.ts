import { expect, test, vi } from 'vitest';
import { memoize } from './memoize.ts';

test('an answer is worked out once, even `undefined`, until too many others have come', () => {
  const work = vi.fn((text) => (text === 'none' ? undefined : text.length));
  const ask = memoize(work);
  expect(['patil', 'none', 'patil', 'none'].map(ask)).toEqual([5, undefined, 5, undefined]);
  expect(work).toHaveBeenCalledTimes(2);

  for (let other = 0; other < 5000; other++) ask(String(other));
  work.mockClear();
  expect(ask('patil')).toBe(5);
  expect(work).toHaveBeenCalledTimes(1);
});
