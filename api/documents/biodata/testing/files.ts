// Invented biodatas, as the files that families send.
import { readFile } from 'node:fs/promises';
import JSZip from 'jszip';
import type { Sheet } from '../../testing/card-layouts.ts';

export const sampleBiodata = (name: string) => readFile(new URL(name, import.meta.url));

export const ROWS = {
  en: [
    ['Name', 'Rohan Dilip Kulkarni'],
    ['Date of Birth', '17/06/1994'],
    ['Height', '172 cm'],
    ['Religion', 'Hindu'],
    ['Education', 'MBA'],
    ['Annual Income', '12 LPA'],
    ['Father', 'Mr. Dilip Kulkarni'],
    ['Mobile', '90000 71234'],
  ],
  mr: [
    ['नाव', 'चि. रोहन दिलीप कुलकर्णी'],
    ['जन्म तारीख', '१७/०६/१९९४'],
    ['उंची', '५ फूट ८ इंच'],
    ['धर्म', 'हिंदू'],
    ['शिक्षण', 'MBA'],
    ['वार्षिक उत्पन्न', '१२ लाख'],
    ['वडिलांचे नाव', 'श्री. दिलीप कुलकर्णी'],
    ['मोबाईल', '90000 71234'],
  ],
};

/** A5, with each row's cells in columns. */
export const sheetOf = (rows: string[][], own: Partial<Sheet> = {}): Sheet => ({
  width: 1480,
  height: 2100,
  paper: '#ffffff',
  ink: '#111111',
  blocks: [],
  codes: [],
  texts: rows.flatMap((cells, row) =>
    cells.map((text, column) => ({
      text,
      x: 120 + 420 * column,
      y: 250 + 90 * row,
      size: 46,
      face: 'sans',
    })),
  ),
  ...own,
});

export const paragraph = (text: string) =>
  `<w:p><w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;

/** Each cell is markup. */
export const table = (rows: string[][]) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

export const textBox = (markup: string) =>
  `<w:p><w:r><w:pict><v:shape><v:textbox><w:txbxContent>${markup}</w:txbxContent></v:textbox></v:shape></w:pict></w:r></w:p>`;

const OFFICE = 'http://schemas.openxmlformats.org';

/** The pictures follow the body. */
export function wordFile(body: string, pictures: Buffer[] = []): Promise<Buffer> {
  const zip = new JSZip();
  const shown = pictures.map((bytes, at) => {
    zip.file(`word/media/${at}.png`, bytes);
    return `<w:p><w:r><w:pict><v:shape><v:imagedata r:id="p${at}"/></v:shape></w:pict></w:r></w:p>`;
  });
  const links = pictures.map(
    (_, at) => `<Relationship Id="p${at}" Type="image" Target="media/${at}.png"/>`,
  );
  const names = `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships" xmlns:v="urn:schemas-microsoft-com:vml"`;
  return zip
    .file(
      'word/document.xml',
      `<w:document ${names}><w:body>${body}${shown.join('')}</w:body></w:document>`,
    )
    .file(
      'word/_rels/document.xml.rels',
      `<Relationships xmlns="${OFFICE}/package/2006/relationships">${links.join('')}</Relationships>`,
    )
    .generateAsync({
      type: 'nodebuffer',
      compression: 'DEFLATE',
      compressionOptions: { level: 1 },
    });
}
