import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Store } from '../storage.ts';

export async function keysOf(store: Store): Promise<string[]> {
  const keys = [];
  for await (const key of store.keys()) keys.push(key);
  return keys.toSorted();
}

/** What every store must do. `open` gives an empty one. */
export function testStoreContract(open: () => Promise<Store>) {
  test('it gives back exactly what was put, of any size', async () => {
    const store = await open();
    for (const size of [0, 1, 6_000_000]) {
      const [key, bytes] = [`documents/ab/${size}.sealed`, randomBytes(size)];
      await store.put(key, bytes);
      expect((await store.get(key))?.equals(bytes), `${size} bytes`).toBe(true);
      expect(await store.has(key)).toBe(true);
    }
  });

  test('what was never put, or was removed, is simply not there', async () => {
    const store = await open();
    const key = 'photos/ab/abc-card.webp';
    const look = async () => [await store.get(key), await store.has(key), await keysOf(store)];
    expect(await look()).toEqual([null, false, []]);
    await store.put(key, Buffer.from('a photo'));
    expect(await store.has('photos/ab/abc')).toBe(false);
    await store.remove(key);
    await store.remove(key);
    expect(await look()).toEqual([null, false, []]);
  });

  test('a later put replaces the bytes, and of several at once one wins whole', async () => {
    const store = await open();
    const key = 'documents/ab/abc.sealed';
    const versions = [1, 2, 3, 4].map((fill) => Buffer.alloc(200_000, fill));
    await Promise.all(versions.map((bytes) => store.put(key, bytes)));
    const winner = await store.get(key);
    expect(versions.filter((bytes) => winner?.equals(bytes))).toHaveLength(1);
    await store.put(key, Buffer.from('short'));
    expect(String(await store.get(key))).toBe('short');
    expect(await keysOf(store)).toEqual([key]);
  });

  test('it lists every key once', async () => {
    const store = await open();
    const keys = [
      'documents/0a/1.sealed',
      'photos/0a/1.webp',
      'photos/0a/2.webp',
      'photos/ff/3.webp',
    ];
    await Promise.all(keys.map((key) => store.put(key, Buffer.from(key))));
    expect(await keysOf(store)).toEqual(keys);
  });
}
