import { withScriptTimeout } from '#shared/ui/script-timeout.ts';

const FORMATS = {
  picture: { extension: 'jpg', type: 'image/jpeg' },
  pdf: { extension: 'pdf', type: 'application/pdf' },
};
export type Format = keyof typeof FORMATS;

/** A file's name may have 255 bytes, and a Devanagari letter takes three. */
const LONGEST_NAME = 60;

function fileOf(format: Format, name: string, parts: Blob[]): File {
  const { extension, type } = FORMATS[format];
  // Browsers refuse to share a file whose name looks like a path.
  const words = name.replace(/\p{Cf}/gu, '').replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  return new File(parts, `${words.slice(0, LONGEST_NAME).trim()}.${extension}`, { type });
}

export const canShare = (format: Format) =>
  'canShare' in navigator && navigator.canShare({ files: [fileOf(format, 'biodata', [])] });

/** The biodata as it is on screen. */
export async function drawSheet(format: Format, name: string): Promise<File> {
  const { pdfOf, pictureOf } = await withScriptTimeout(import('#shared/ui/biodata/to-file.ts'));
  const page = document.querySelector('article');
  if (!page) throw new Error('There is no biodata on the page.');
  return fileOf(format, name, [await (format === 'pdf' ? pdfOf([page]) : pictureOf(page))]);
}
