// A source as a Word file.
import JSZip from 'jszip';
import { blocksOf, emblemOf, escaped, headLength, portraitOf, widest } from './layout.ts';
import type { Block, Paragraph } from './layout.ts';
import type { Look, Source } from './source.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const DRAWING = `${SCHEMAS}/drawingml/2006`;
const EDGES = ['top', 'left', 'bottom', 'right', 'insideH', 'insideV'];

/** Word splits a paragraph into runs wherever it was edited, even inside a word. */
const runs = (text: string, style = '') =>
  (text.match(/\t|[^\t]{1,9}/gu) ?? [])
    .map((piece) =>
      piece === '\t' ? '<w:tab/>' : `<w:t xml:space="preserve">${escaped(piece)}</w:t>`,
    )
    .map((content) => `<w:r><w:rPr>${style}</w:rPr>${content}</w:r>`)
    .join('');

const paragraph = (content: string, align = 'left') =>
  `<w:p><w:pPr><w:jc w:val="${align}"/></w:pPr>${content}</w:p>`;

const written = ({ kind, text }: Paragraph) =>
  paragraph(
    runs(text, kind === 'title' || kind === 'heading' ? '<w:b/><w:sz w:val="30"/>' : ''),
    kind === 'line' || kind === 'heading' ? 'left' : 'center',
  );

function table(rows: string[][], isRuled = false): string {
  const columns = widest(rows);
  const edges = isRuled ? EDGES.map((edge) => `<w:${edge} w:val="single" w:sz="4"/>`) : [];
  const body = rows.map((row) => {
    const cells = row.map((content, at) => {
      const span = at === row.length - 1 ? columns - at : 1;
      return `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr>${content}</w:tc>`;
    });
    return `<w:tr>${cells.join('')}</w:tr>`;
  });
  return `<w:tbl><w:tblPr><w:tblBorders>${edges.join('')}</w:tblBorders></w:tblPr><w:tblGrid>${'<w:gridCol/>'.repeat(columns)}</w:tblGrid>${body.join('')}</w:tbl>`;
}

function rowsXml(rows: string[][], look: Look): string {
  if (look.table === 'tabs') return rows.map((row) => paragraph(runs(row.join('\t')))).join('');
  const cells = rows.map((row) => row.map((text, at) => paragraph(runs(text, at ? '' : '<w:b/>'))));
  if (look.table !== 'stacked') return table(cells, look.table === 'ruled');
  const columns = Array.from({ length: widest(cells) }, (_, at) => cells.map((row) => row[at]));
  return table([columns.map((column) => column.join(''))]);
}

function blockXml(block: Block, look: Look): string {
  switch (block.kind) {
    case 'newPage':
      return paragraph('<w:r><w:br w:type="page"/></w:r>');
    case 'rows':
      return rowsXml(block.rows, look);
    case 'columns':
      return table([
        block.columns.map(
          (column) => column.map((each) => blockXml(each, look)).join('') + paragraph(''),
        ),
      ]);
    default:
      return written(block);
  }
}

function picture(id: string, width: number, height: number): string {
  const size = `cx="${width * 12700}" cy="${height * 12700}"`;
  return `<w:r><w:drawing><wp:inline><wp:extent ${size}/><wp:docPr id="${width}" name="Picture"/><a:graphic><a:graphicData uri="${DRAWING}/picture"><pic:pic><pic:nvPicPr><pic:cNvPr id="${width}" name="Picture"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="${id}"/><a:stretch/></pic:blipFill><pic:spPr><a:xfrm><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
}

const relationships = (links: { id: string; type: string; target: string }[]) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.map(({ id, type, target }) => `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

export async function wordFile(source: Source): Promise<Buffer> {
  const blocks = blocksOf(source.text, source.look);
  const body = blocks.map((block) => blockXml(block, source.look));
  const [portrait, emblem] = [await portraitOf(source), await emblemOf(source)];
  if (portrait) body.splice(headLength(blocks), 0, paragraph(picture('image2', 112, 140), 'right'));
  if (emblem) body.unshift(paragraph(picture('image1', 70, 70), 'center'));

  const zip = new JSZip();
  const add = (file: string, content: string | Buffer) =>
    zip.file(file, content, { date: new Date('2026-01-01'), createFolders: false });
  add(
    '[Content_Types].xml',
    `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="png" ContentType="image/png"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
  );
  add(
    '_rels/.rels',
    relationships([{ id: 'rId1', type: 'officeDocument', target: 'word/document.xml' }]),
  );
  add(
    'word/document.xml',
    `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONSHIPS}" xmlns:wp="${DRAWING}/wordprocessingDrawing" xmlns:a="${DRAWING}/main" xmlns:pic="${DRAWING}/picture"><w:body>${body.join('')}${paragraph('')}</w:body></w:document>`,
  );
  const images = Object.entries({ image1: emblem, image2: portrait }).flatMap(([id, bytes]) =>
    bytes ? [{ id, bytes, type: 'image', target: `media/${id}.png` }] : [],
  );
  for (const { target, bytes } of images) add(`word/${target}`, bytes);
  add('word/_rels/document.xml.rels', relationships(images));
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}
