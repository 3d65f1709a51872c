import { createHash } from 'node:crypto';

// Backups hold rows and their checksums in these forms, so neither may change.

export type Value = null | string | number | bigint | Buffer;
type Written = null | string | number | { integer: string } | { real: string } | { bytes: string };

function written(value: Value): Written {
  if (typeof value === 'bigint') {
    const number = Number(value);
    return Number.isSafeInteger(number) ? number : { integer: String(value) };
  }
  if (typeof value === 'number') return Number.isFinite(value) ? value : { real: String(value) };
  return value === null || typeof value === 'string' ? value : { bytes: value.toString('base64') };
}

function read(value: Written): Value {
  if (value === null || typeof value !== 'object') return value;
  if ('integer' in value) return BigInt(value.integer);
  return 'real' in value ? Number(value.real) : Buffer.from(value.bytes, 'base64');
}

/** One line of JSON, the same whichever engine held the row. */
export const rowToText = (row: Value[]) => JSON.stringify(row.map(written));
export const rowFromText = (line: string) => (JSON.parse(line) as Written[]).map(read);

/** Counts rows and adds their hashes up, so that the order in which they come does not matter. */
export function createChecksum() {
  let rows = 0;
  let sum = 0n;
  return {
    add(lines: string[]) {
      rows += lines.length;
      for (const line of lines) {
        sum += BigInt(`0x${createHash('sha256').update(line).digest('hex')}`);
      }
    },
    total: () => ({ rows, checksum: BigInt.asUintN(256, sum).toString(16) }),
  };
}
