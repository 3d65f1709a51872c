import { createHash } from 'node:crypto';
import { unzipSync } from 'node:zlib';
import { errorCode } from '../operator-error.ts';
import { readHolder, type Holder } from './holder.ts';

/** Enough to check the signature at any time, without the signed data. Both are base64. */
export interface Signature {
  sha256: string;
  value: string;
}

export class OversizedCode extends Error {}

/** The most that a QR code can hold. */
const MOST_DIGITS = 7089;
const MOST_INFLATED_BYTES = 64 * 1024;
const SIGNATURE_BYTES = 256;
const DELIMITER = '\u00ff';

/** Takes gzip and zlib alike. */
function inflate(digits: string): Buffer | null {
  const hex = BigInt(digits).toString(16);
  try {
    return unzipSync(Buffer.from(hex, 'hex'), { maxOutputLength: MOST_INFLATED_BYTES });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw new OversizedCode();
    return null;
  }
}

/** `null` for any other text. Throws `OversizedCode` if it inflates to more than any real one. */
export function readSecureQr(text: string): { holder: Holder; signature: Signature } | null {
  const payload = text.length <= MOST_DIGITS && /^\d+$/.test(text) ? inflate(text) : null;
  if (!payload || payload.length <= SIGNATURE_BYTES) return null;
  const signed = payload.subarray(0, -SIGNATURE_BYTES);

  // Later layouts put their version first, and differ otherwise only after the fields read here.
  const fields = signed.toString('latin1').split(DELIMITER, 7);
  if (/^V\d+$/.test(fields[0] ?? '')) fields.shift();
  const [indicator = '', reference = '', name, birth, gender] = fields;
  const holder = readHolder(name, birth, gender);
  if (!holder || !/^[0-3]$/.test(indicator) || !/^\d+$/.test(reference)) return null;

  const sha256 = createHash('sha256').update(signed).digest('base64');
  const value = payload.subarray(-SIGNATURE_BYTES).toString('base64');
  return { holder, signature: { sha256, value } };
}
