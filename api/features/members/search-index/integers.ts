/** An integer for each member's id, in the narrowest kind of array that holds them all. */
export type Integers = Int8Array | Int16Array | Int32Array | Float64Array;

/** How long to make an array that must hold `index`, so that it need not grow again soon. */
export const roomFor = (index: number) => index + (index >>> 4) + 32;

const KINDS = [Int8Array, Int16Array, Int32Array, Float64Array];

const BLOCK = 4096;
const ZEROS = new Uint8Array(BLOCK * Float64Array.BYTES_PER_ELEMENT);

/** A restore can skip millions of ids. Their blocks are left unwritten, so they take no memory. */
function copyUsedBlocks(from: Integers, to: Integers): void {
  for (let start = 0; start < from.length; start += BLOCK) {
    const block = from.subarray(start, start + BLOCK);
    const bytes = Buffer.from(block.buffer, block.byteOffset, block.byteLength);
    if (!bytes.equals(ZEROS.subarray(0, bytes.length))) to.set(block, start);
  }
}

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
  copyUsedBlocks(values, copy);
  copy[id] = value;
  return copy;
}
