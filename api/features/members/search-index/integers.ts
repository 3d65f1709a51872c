import { roomFor } from './id-set.ts';

/** An integer for each member's id, in the narrowest kind of array that holds them all. */
export type Integers = Int8Array | Int16Array | Int32Array | Float64Array;

const KINDS = [Int8Array, Int16Array, Int32Array, Float64Array];

/** Writes a value, and returns the array: the same one, or a longer or wider copy. */
export function withInteger(values: Integers, id: number, value: number): Integers {
  if (id < values.length) {
    // Memory that is never written takes no room, and many columns are nearly all 0.
    if (values[id] === value) return values;
    values[id] = value;
    if (values[id] === value) return values;
  }
  const Kind = KINDS.find(
    (each) => each.BYTES_PER_ELEMENT >= values.BYTES_PER_ELEMENT && each.of(value)[0] === value,
  );
  const copy = new (Kind ?? Float64Array)(id < values.length ? values.length : roomFor(id));
  copy.set(values);
  copy[id] = value;
  return copy;
}
