import { fileTypeFromBuffer } from 'file-type';
import type { ImportLimits } from '#shared/domain/import.ts';
import { readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import type { Sheet } from './sheet.ts';
import { UnusableFile } from './unusable-file.ts';

const SIGNATURE_BYTES = 8;

/** Goes by the content, since a file's name often lies. */
export async function readSheets(bytes: Buffer, limits: ImportLimits): Promise<Sheet[]> {
  if (bytes.length > limits.megabytes * 2 ** 20) throw new UnusableFile('tooLarge', { ...limits });
  // The signature alone, so that a workbook is a zip file even when it is cut short.
  const type = await fileTypeFromBuffer(bytes.subarray(0, SIGNATURE_BYTES));
  // The container of both .xls files and encrypted workbooks.
  if (type?.ext === 'cfb') {
    throw new UnusableFile(bytes.includes('EncryptedPackage', 'utf16le') ? 'locked' : 'oldExcel');
  }
  return type?.ext === 'zip' ? readXlsx(bytes, limits) : [readCsv(bytes)];
}
