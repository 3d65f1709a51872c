import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { maskedDraftStore } from './masked-draft-store.ts';

const stored = new Map();
beforeEach(() => {
  stored.clear();
  vi.stubGlobal('window', {
    localStorage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, text) => stored.set(key, text),
      removeItem: (key) => stored.delete(key),
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

test('a draft holds no whole Aadhaar number, and its ids stay as they are', () => {
  const store = maskedDraftStore('member', 'outbox');
  store.write([{ clientId: '2345-6789-0124', text: 'Mine is 2345 6789 0124' }]);
  expect(store.read()).toEqual([{ clientId: '2345-6789-0124', text: 'Mine is XXXX XXXX 0124' }]);
  store.write('234567890124');
  expect(store.read()).toBe('XXXXXXXX0124');
  store.write(undefined);
  expect(stored.size).toBe(0);
});

test("a payment's draft keeps its reference", () => {
  const store = maskedDraftStore('owner', 'payment', 'reference');
  store.write({ reference: '234567890124', note: 'Aadhaar 234567890124' });
  expect(store.read()).toEqual({ reference: '234567890124', note: 'Aadhaar XXXXXXXX0124' });
});
