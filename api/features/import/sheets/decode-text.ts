import { isUtf8 } from 'node:buffer';
import { UnusableFile } from './unusable-file.ts';

/** Devanagari in UTF-8, once it has been read as Windows-1252. */
const GARBLED = /à[¤¥]/;
/** A PDF, a web page saved as .xls, or the control bytes of a picture. */
// oxlint-disable-next-line no-control-regex -- they are what it looks for
const NOT_A_TABLE = /^\s*(?:%PDF|<[!?a-z]|\{\\rtf)|[\0-\x08]/i;

function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  // With no mark, the first Latin letter or comma of UTF-16 shows which half is zero.
  const zero = bytes.subarray(0, 200).indexOf(0);
  if (zero >= 0) return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

export function decodeText(bytes: Buffer): string {
  // Unless it streams, Node.js reads Windows-1252 as Latin-1 and loses the curly quotes in 5’4”.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  if (NOT_A_TABLE.test(text.slice(0, 2000)) || !/[,;|\t\d]/.test(text)) {
    throw new UnusableFile(text.trim() ? 'notSpreadsheet' : 'empty');
  }
  if (GARBLED.test(text)) throw new UnusableFile('garbled');
  return text;
}
