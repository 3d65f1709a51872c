import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { TestSigner } from './test-signer.ts';

interface Invented {
  name: string;
  /** As a card writes it: `DD-MM-YYYY`, or the year alone. */
  birth: string;
  gender: 'M' | 'F' | 'T';
  /** `null` for the first layout, which has no version. */
  version?: string | null;
  lastFour?: string;
  /** With the default, the code is about as dense as a real one. */
  photoBytes?: number;
}

/** From "care of" to the town, with the empty fields that real addresses have. */
const ADDRESS = ',Example,,1,,000000,Example,Maharashtra,Specimen Lane,,Example Nagar'.split(',');

/** The bytes of a Secure QR before they are compressed, signature last. */
export function inventedPayload(signer: TestSigner, invented: Invented): Buffer {
  const { name, birth, gender, version = 'V2', lastFour = '1234', photoBytes = 900 } = invented;
  const common = ['2', `${lastFour}20240115103000123`, name, birth, gender, ...ADDRESS];
  const fields = version ? [version, ...common, 'XXXXXX0000'] : common;
  const noise = (outputLength: number) =>
    createHash('shake256', { outputLength }).update(name).digest();
  const signed = Buffer.concat([
    Buffer.from(fields.map((field) => `${field}\u00ff`).join(''), 'latin1'),
    Buffer.from('ff4fff51', 'hex'),
    noise(photoBytes),
    version ? Buffer.of() : noise(32),
  ]);
  return Buffer.concat([signed, signer.sign(signed)]);
}

export const asQrText = (payload: Buffer, compress = gzipSync) =>
  BigInt(`0x${compress(payload).toString('hex')}`).toString();

export const inventedSecureQr = (signer: TestSigner, invented: Invented) =>
  asQrText(inventedPayload(signer, invented));

export const inventedXmlQr = (uid: string, { name, birth, gender }: Invented) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<PrintLetterBarcodeData uid="${uid}" name="${name}" gender="${gender}" yob="${birth.slice(-4)}" dob="${birth.replaceAll('-', '/')}" pc="000000"/>`;

/** About 1,200 digits that inflate to half a megabyte. */
export const inflatingQr = () => asQrText(Buffer.alloc(500_000));
