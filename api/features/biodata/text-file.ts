import { MAX_BIODATA_CHARACTERS } from '#shared/domain/biodata-files.ts';
import { UnreadableFile } from '#api/documents/unreadable-file.ts';
import { decodeText } from '#api/platform/decode-text.ts';

/** How an old Word file begins. A new one with a password is wrapped in the same format. */
const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const MOST_BYTES = 4 * MAX_BIODATA_CHARACTERS;

/** The text of a file that is no picture, PDF or ZIP. Throws `UnreadableFile` if it is not text. */
export function textOfFile(bytes: Buffer): string {
  if (bytes.toString('hex', 0, 8) === COMPOUND_FILE) {
    const isLocked = bytes.includes('EncryptedPackage', 0, 'utf16le');
    throw new UnreadableFile(isLocked ? 'passwordNeeded' : 'oldWord');
  }
  const text = decodeText(bytes.subarray(0, MOST_BYTES));
  const controls = text.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  const isMarkup = /^\s*(\{\\rtf|<[!?a-z])/i.test(text);
  if (isMarkup || controls > text.length / 50) throw new UnreadableFile('unsupportedType');
  if (bytes.length > MOST_BYTES) throw new UnreadableFile('tooLong');
  return text;
}
