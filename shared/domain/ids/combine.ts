import type { IdList } from './id-list.ts';
import { IdSet } from './id-set.ts';
import {
  addSlice,
  EMPTY,
  hasIds,
  inBoth,
  inFirstOnly,
  newSlice,
  type Ids,
  type Slice,
} from './slices.ts';

/** Ids whose slices are worked out on request, each in the same few kilobytes. */
export class Worked implements Ids {
  private words: Slice | undefined;

  constructor(
    readonly sliceCount: number,
    /** `words` is its own to write in, and still holds what it last wrote. */
    private readonly work: (at: number, words: Slice) => Slice,
  ) {}

  slice(at: number): Slice {
    return at < this.sliceCount ? this.work(at, (this.words ??= newSlice())) : EMPTY;
  }
}

const SHORT_LIST = 128;
const MOST_SHORT_LISTS = 32;

export function anyOf(sets: readonly Ids[], lists: readonly IdList[] = []): Ids {
  // The start of a name may have thousands of short lists, and each slice would search them all.
  const short = lists.filter(({ length }) => length < SHORT_LIST);
  if (short.length > MOST_SHORT_LISTS) {
    const poured = new IdSet();
    for (const list of short) for (const id of list.all()) poured.add(id);
    return anyOf(
      [poured, ...sets],
      lists.filter(({ length }) => length >= SHORT_LIST),
    );
  }

  if (sets[0] && sets.length === 1 && lists.length === 0) return sets[0];
  const sliceCount = [...sets, ...lists].reduce((most, each) => Math.max(most, each.sliceCount), 0);
  return new Worked(sliceCount, (at, words) => {
    let hasAny = false;
    words.fill(0);
    for (const set of sets) {
      const others = set.slice(at);
      // Copying is several times quicker than adding.
      if (hasAny) addSlice(words, others);
      else words.set(others);
      hasAny ||= others !== EMPTY;
    }
    for (const list of lists) hasAny = list.writeSlice(at, words) || hasAny;
    return hasAny ? words : EMPTY;
  });
}

/** Those in all of `sets` and none of `unless`. Put the smallest first: it spares reading the rest. */
export function allOf([first, ...others]: readonly Ids[], unless: readonly Ids[] = []): Ids {
  if (!first) return anyOf([]);
  const sliceCount = Math.min(first.sliceCount, ...others.map((each) => each.sliceCount));
  return new Worked(sliceCount, (at, into) => {
    let words = first.slice(at);
    for (const set of others) if (words !== EMPTY) words = inBoth(into, words, set.slice(at));
    for (const set of unless) if (words !== EMPTY) words = inFirstOnly(into, words, set.slice(at));
    return words;
  });
}

export function hasAnyone(ids: Ids): boolean {
  for (let at = 0; at < ids.sliceCount; at++) if (hasIds(ids.slice(at))) return true;
  return false;
}
