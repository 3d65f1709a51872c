// Invented files, as people and attackers upload them.
import { createCipheriv } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import PdfDocument from 'pdfkit';
import sharp, { type Sharp } from 'sharp';

/** The colours of the quarters of every sample picture, in reading order when it is upright. */
export const QUARTERS = [
  [200, 60, 50],
  [60, 150, 80],
  [50, 80, 160],
  [235, 200, 70],
] as const;

export function picture(width = 600, height = 800): Sharp {
  const quarters = QUARTERS.map(
    (colour, index) =>
      `<rect x="${index % 2}" y="${index >> 1}" width="1" height="1" fill="rgb(${colour.join()})"/>`,
  );
  const size = `width="${width}" height="${height}" viewBox="0 0 2 2" preserveAspectRatio="none"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${quarters.join('')}</svg>`;
  return sharp(Buffer.from(svg)).removeAlpha();
}

/** 600 by 800 when upright, but stored on its side, with a camera's name and a GPS position. */
export function phonePhoto(): Promise<Buffer> {
  return picture()
    .rotate(-90)
    .withExif({
      IFD0: { Make: 'Invented Camera' },
      IFD3: {
        GPSLatitudeRef: 'N',
        GPSLatitude: '18/1 31/1 0/1',
        GPSLongitudeRef: 'E',
        GPSLongitude: '73/1 51/1 0/1',
      },
    })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

/** `picture(96, 128)` as a PNG, put through `heif-enc -q 60`. */
export function heicPhoto(): Promise<Buffer> {
  return readFile(new URL('quarters.heic', import.meta.url));
}

/** The hardest picture to compress: every channel of every pixel is on or off, the same each time. */
export function noise(width: number, height: number): Sharp {
  const random = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
  const data = random.update(Buffer.alloc(width * height * 3)).map((byte) => (byte & 1) * 255);
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export function cutOff(bytes: Buffer, share = 0.6): Buffer {
  return bytes.subarray(0, Math.floor(bytes.length * share));
}

/** A small file whose header says that it is a square of the given side. */
export async function claimingSide(type: 'png' | 'jpeg' | 'heic', side: number): Promise<Buffer> {
  const bytes = await (type === 'heic' ? heicPhoto() : picture().toFormat(type).toBuffer());
  if (type === 'jpeg') {
    const frame = bytes.indexOf(Buffer.of(0xff, 0xc0));
    bytes.writeUInt16BE(side, frame + 5);
    bytes.writeUInt16BE(side, frame + 7);
    return bytes;
  }
  const width = type === 'png' ? bytes.indexOf('IHDR') + 4 : bytes.indexOf('ispe') + 8;
  bytes.writeUInt32BE(side, width);
  bytes.writeUInt32BE(side, width + 4);
  if (type === 'png') bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

interface PdfOptions {
  pages?: number;
  password?: string;
  /** Decides the cipher: RC4 up to 1.5, AES-128 for 1.6 and 1.7, AES-256 for 1.7ext3. */
  version?: PDFKit.PDFDocumentOptions['pdfVersion'];
  /** A JPEG or PNG for the lower part of each page. */
  image?: Buffer;
}

/** A4 pages, each with a band in the next colour of `QUARTERS` across its top, then some text. */
export function pdf({ pages = 1, password, version = '1.7', image }: PdfOptions = {}) {
  const file = new PdfDocument({
    autoFirstPage: false,
    userPassword: password,
    pdfVersion: version,
  });
  for (let page = 0; page < pages; page++) {
    file.addPage({ size: 'A4' });
    file.rect(0, 0, file.page.width, 80).fill([...(QUARTERS[page] ?? QUARTERS[0])]);
    file.fill('black').font('Helvetica-Bold').fontSize(40).text('SPECIMEN', 60, 120);
    file
      .font('Times-Roman')
      .fontSize(8)
      .text(`Asha Invented, XXXX XXXX 1234, page ${page + 1}`);
    if (image) file.image(image, 60, 400, { width: 300, height: 400 });
  }
  file.end();
  return buffer(file);
}

/** One square page. `resources` may point to the streams, which are objects 5, 6 and so on. */
function rawPdf(content: string, resources: string, streams: [string, string][]): Buffer {
  const stream = ([entries, data]: [string, string]) =>
    `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 100 100] /Contents 4 0 R /Resources ${resources} >>`,
    stream(['', content]),
    ...streams.map(stream),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`, 'latin1');
}

export function blankPdf(): Buffer {
  return rawPdf('', '<< >>', []);
}

/** A page filled by a JPEG 2000 picture, as scanners and e-Aadhaar use: by default `picture(96, 128)`. */
export async function jpeg2000Pdf(damage = (bytes: Buffer) => bytes): Promise<Buffer> {
  const bytes = damage(await readFile(new URL('quarters.jp2', import.meta.url)));
  const entries = '/Subtype /Image /Width 96 /Height 128 /Filter /JPXDecode';
  return rawPdf('0 0 1 1 re f 100 0 0 100 0 0 cm /I Do', '<< /XObject << /I 5 0 R >> >>', [
    [`${entries} /ColorSpace /DeviceRGB /BitsPerComponent 8`, bytes.toString('latin1')],
  ]);
}

/** A few kilobytes in which each drawing calls the next ten times, twenty deep. */
export function neverEndingPdf(): Buffer {
  const depth = 20;
  const calling = (object: number) => `<< /XObject << /Next ${object} 0 R >> >>`;
  const forms = Array.from({ length: depth }, (_, level): [string, string] => [
    `/Subtype /Form /BBox [0 0 100 100] /Resources ${calling(level + 6)}`,
    level < depth - 1 ? '/Next Do '.repeat(10) : '0 0 1 1 re f',
  ]);
  return rawPdf('/Next Do', calling(5), forms);
}
