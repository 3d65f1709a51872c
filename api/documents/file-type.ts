import { fileTypeFromBuffer } from 'file-type';

const ACCEPTED = {
  jpg: 'jpeg',
  png: 'png',
  apng: 'png',
  webp: 'webp',
  heic: 'heic',
  avif: 'avif',
  pdf: 'pdf',
} as const;

export type FileType = (typeof ACCEPTED)[keyof typeof ACCEPTED];
export type ImageType = Exclude<FileType, 'pdf'>;

/** Given more, the library would look inside archives, and this runs in the server's own process. */
const HEAD_BYTES = 256;

/** The type that a file's first bytes declare, if it is one that we accept. */
export async function fileTypeOf(bytes: Buffer): Promise<FileType | undefined> {
  // Some websites send a byte-order mark or blank lines ahead of a PDF.
  const head = bytes.toString('latin1', 0, HEAD_BYTES).replace(/^(\xef\xbb\xbf)?\s*/, '');
  const found = await fileTypeFromBuffer(Buffer.from(head, 'latin1'));
  return found && ACCEPTED[found.ext as keyof typeof ACCEPTED];
}

/** A Word file is one. Only the decoding process looks inside. */
export const isZip = (bytes: Buffer) => bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
