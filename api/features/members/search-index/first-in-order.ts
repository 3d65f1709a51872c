import { setImmediate as nextTurn } from 'node:timers/promises';
import TinyQueue from 'tinyqueue';
import { EMPTY, highestId, SLICE_WORDS, without, type Slice } from '#shared/domain/ids/slices.ts';
import type { Selection } from './selection.ts';
import type { SortKey } from './sort-key.ts';

/** Other requests get their turn after this many members have been placed. */
const PLACED_PER_TURN = 5000;

/** A member's place in an order. The id breaks ties, so that no one repeats or is skipped. */
export interface Place<Value> {
  value: Value;
  id: number;
}

interface Wanted<Value extends number | string> {
  by: SortKey<Value>;
  descending: boolean;
  limit: number;
  /** Only values that come strictly after this one. */
  past?: Value;
}

/** The first `limit` members of a selection. Once it has that many, it looks only for better ones. */
export async function firstInOrder<Value extends number | string>(
  selection: Selection,
  { by, descending, limit, past }: Wanted<Value>,
): Promise<Place<Value>[]> {
  const direction = descending ? -1 : 1;
  const lastFirst = (a: Place<Value>, b: Place<Value>) =>
    direction * (a.value === b.value ? b.id - a.id : a.value < b.value ? 1 : -1);
  const best = new TinyQueue<Place<Value>>([], lastFirst);
  let toBeat: Value | undefined;
  let placedThisTurn = 0;

  /** Reads a slice on from `read` words, and answers how many it has read when its turn is up. */
  function readSomeWords(words: Slice, slice: number, read: number): number {
    let next = read;
    for (; next < SLICE_WORDS && placedThisTurn < PLACED_PER_TURN; next++) {
      if (descending) next += by.wordsToPass?.(words, slice, next, toBeat) ?? 0;
      const place = descending ? SLICE_WORDS - 1 - next : next;
      const word = slice * SLICE_WORDS + place;
      let bits = words[place] ?? 0;
      if (bits === 0) continue;
      bits = descending
        ? by.between(word, bits, toBeat, past)
        : by.between(word, bits, past, toBeat);
      if (bits === 0) continue;
      for (bits = selection.passing(word, bits); bits !== 0; placedThisTurn++) {
        const id = highestId(word, bits);
        bits = without(bits, id);
        best.push({ value: by.valueAt(id), id });
        if (best.length > limit) best.pop();
      }
      if (best.length === limit) toBeat = best.peek()?.value;
    }
    return next;
  }

  // Words are read in the order of the ids, so a member who only ties with `toBeat` comes after it.
  const ids = selection.untested();
  for (let count = 0; count < ids.sliceCount; count++) {
    const slice = descending ? ids.sliceCount - 1 - count : count;
    if (descending && toBeat !== undefined && by.sliceMayExceed?.(slice, toBeat) === false)
      continue;
    const words = ids.slice(slice);
    for (let read = 0; words !== EMPTY && read < SLICE_WORDS;) {
      read = readSomeWords(words, slice, read);
      if (placedThisTurn < PLACED_PER_TURN) continue;
      placedThisTurn = 0;
      await nextTurn();
    }
  }

  const places: Place<Value>[] = [];
  for (let place = best.pop(); place; place = best.pop()) {
    if (places.push(place) % PLACED_PER_TURN === 0) await nextTurn();
  }
  return places.reverse();
}
