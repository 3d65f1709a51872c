import { analyse } from 'chardet';

/** Below this, one stray byte is enough to suggest an encoding. */
const LEAST_CONFIDENCE = 30;

/** Text as editors and spreadsheets in India save it: UTF-8, UTF-16, or else Windows-1252. */
export function decodeText(bytes: Buffer, judgedBy = bytes): string {
  // chardet judges UTF-16 by 15 characters, and the first 15 may all be a title in Devanagari.
  const unicode = [...analyse(judgedBy), ...analyse(bytes.subarray(-30))].find(
    ({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= LEAST_CONFIDENCE,
  );
  // Unless it streams, Node.js reads Windows-1252 as Latin-1 and loses the curly quotes in 5’4”.
  return new TextDecoder(unicode?.name ?? 'windows-1252').decode(bytes, { stream: true });
}

/** For the server's own process, where chardet would take a second over a few megabytes. */
export function decodeLongText(bytes: Buffer): string {
  // Plain ASCII fits any encoding, so the sample starts near where that ends, on an even byte.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 64) & ~1;
  return decodeText(bytes, bytes.subarray(start, start + 32_768));
}
