import type { ImportLimits } from '#shared/domain/import.ts';
import { readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import type { Sheet } from './sheet.ts';
import { UnusableFile } from './unusable-file.ts';

const ZIP = '504b';
/** The container of both .xls files and encrypted workbooks. */
const COMPOUND_FILE = 'd0cf11e0';

/** Goes by the content, since a file's name often lies. */
export async function readSheets(bytes: Buffer, limits: ImportLimits): Promise<Sheet[]> {
  if (bytes.length > limits.megabytes * 2 ** 20) throw new UnusableFile('tooLarge', { ...limits });
  const start = bytes.toString('hex', 0, 4);
  if (start === COMPOUND_FILE) {
    throw new UnusableFile(bytes.includes('EncryptedPackage', 'utf16le') ? 'locked' : 'oldExcel');
  }
  return start.startsWith(`${ZIP}0`) ? readXlsx(bytes, limits) : [readCsv(bytes)];
}
