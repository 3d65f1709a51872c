import { setImmediate as nextTurn } from 'node:timers/promises';
import TinyQueue from 'tinyqueue';
import { highestId, without } from '#shared/domain/id-set.ts';
import type { Selection } from './selection.ts';
import { BLOCK_WORDS, type SortKey } from './sort-key.ts';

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
  const { words } = selection.ids;
  let wordsRead = 0;
  let toBeat: Value | undefined;

  // Words are read in the order of the ids, so a member who only ties with `toBeat` comes after it.
  function readSomeWords() {
    for (let placed = 0; wordsRead < words.length && placed < PLACED_PER_TURN; wordsRead++) {
      const word = descending ? words.length - 1 - wordsRead : wordsRead;
      let bits = words[word] ?? 0;
      if (bits === 0) continue;
      if (descending && toBeat !== undefined && by.blockMayExceed?.(word, toBeat) === false) {
        wordsRead += word % BLOCK_WORDS;
        continue;
      }
      bits = descending
        ? by.between(word, bits, toBeat, past)
        : by.between(word, bits, past, toBeat);
      if (bits === 0) continue;
      for (bits = selection.passing(word, bits); bits !== 0; placed++) {
        const id = highestId(word, bits);
        bits = without(bits, id);
        best.push({ value: by.valueAt(id), id });
        if (best.length > limit) best.pop();
      }
      if (best.length === limit) toBeat = best.peek()?.value;
    }
  }

  for (readSomeWords(); wordsRead < words.length; readSomeWords()) await nextTurn();
  const places: Place<Value>[] = [];
  for (let place = best.pop(); place; place = best.pop()) {
    if (places.push(place) % PLACED_PER_TURN === 0) await nextTurn();
  }
  return places.reverse();
}
