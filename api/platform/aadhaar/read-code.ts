import type { Holder } from './holder.ts';
import { readSecureQr, type Signature } from './secure-qr.ts';
import { readXmlQr } from './xml-qr.ts';

export interface AadhaarCode {
  holder: Holder;
  /** `null` for the older XML code, which anyone can write. */
  signature: Signature | null;
}

/** `null` if the text of a QR code is not an Aadhaar's. May throw `OversizedCode`. */
export function readAadhaarCode(text: string): AadhaarCode | null {
  const unsigned = readXmlQr(text);
  return unsigned ? { holder: unsigned, signature: null } : readSecureQr(text.trim());
}
