import { keysFor, keysIn } from './reader.ts';

/** A caste or sub-caste that the owner has added. */
export interface OwnCaste {
  /** In each language. */
  names: readonly string[];
  /** The caste that a sub-caste belongs to. */
  within?: string | null;
}

const keysOf = (names: readonly string[]) => names.flatMap((name) => keysFor('caste', name));

/** From a key to the keys of the castes that it names, and to those of their sub-castes. */
function indexOf(castes: readonly OwnCaste[]) {
  const [named, below] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const { names, within } of castes) {
    const keys = keysOf(names);
    for (const key of keys) named.set(key, [...(named.get(key) ?? []), ...keys]);
    // A sub-caste of Deshastha is a Brahmin too.
    for (const key of keysIn('caste', within ?? '')) {
      below.set(key, [...(below.get(key) ?? []), ...keys]);
    }
  }
  return { named, below };
}

const indexes = new WeakMap<readonly OwnCaste[], ReturnType<typeof indexOf>>();

/**
 * Adds an owner's caste's other names, and then its sub-castes. Only what is asked for is widened,
 * so a change to the owner's list never means reading every member again.
 */
export function withOwnCastes(asked: readonly string[], castes: readonly OwnCaste[]): string[] {
  if (castes.length === 0) return [...asked];
  const index = indexes.get(castes) ?? indexOf(castes);
  indexes.set(castes, index);
  const names = asked.flatMap((key) => index.named.get(key) ?? key);
  return [...new Set([...names, ...names.flatMap((key) => index.below.get(key) ?? [])])];
}
