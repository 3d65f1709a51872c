import { keysFor } from './reader.ts';

/** A caste or sub-caste that the owner has added. */
export interface OwnCaste {
  /** In each language. */
  names: readonly string[];
  /** The caste that a sub-caste belongs to. */
  within?: string | null;
}

const keysOf = (names: readonly string[]) => names.flatMap((name) => keysFor('caste', name));

/**
 * Adds an owner's caste's other names, and then its sub-castes. Only what is asked for is widened,
 * so a change to the owner's list never means reading every member again.
 */
export function withOwnCastes(asked: readonly string[], castes: readonly OwnCaste[]): string[] {
  const keys = new Set(asked);
  const addWhere = (namesOf: (caste: OwnCaste) => readonly string[]) => {
    const meant = castes.filter((caste) => keysOf(namesOf(caste)).some((key) => keys.has(key)));
    for (const key of meant.flatMap(({ names }) => keysOf(names))) keys.add(key);
  };
  addWhere(({ names }) => names);
  addWhere(({ within }) => (within ? [within] : []));
  return [...keys];
}
