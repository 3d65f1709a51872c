export type ImageType = 'jpeg' | 'png' | 'webp' | 'heic' | 'avif';
export type FileType = ImageType | 'pdf';

const HEAD_BYTES = 256;

/** The type that a file's first bytes declare, if it is one that we accept. */
export function fileTypeOf(bytes: Buffer): FileType | null {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  if (head.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (head.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  if (head.startsWith('RIFF') && head.startsWith('WEBP', 8)) return 'webp';
  if (head.startsWith('ftyp', 4)) return typeOfBrands(head.slice(8, bytes.readUInt32BE(0)));
  // Some websites send a byte-order mark or blank lines ahead of a PDF.
  return /^(\xef\xbb\xbf)?\s*%PDF-/.test(head) ? 'pdf' : null;
}

/** HEIC, AVIF and video share a container, which lists its contents as four-letter brands. */
function typeOfBrands(list: string): ImageType | null {
  const brands = list.match(/.{4}/gs) ?? [];
  if (brands.some((brand) => /avi[fs]/.test(brand))) return 'avif';
  return brands.some((brand) => /he[iv][cx]/.test(brand)) ? 'heic' : null;
}
