// The marks in a source's text, as blocks for a page or a Word file.
import sharp from 'sharp';
import { createChance } from '#api/demo/drawings/chance.ts';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import type { Look, Source } from './source.ts';
import { GROUNDS } from './styles.ts';

const MARKS = { '# ': 'title', '## ': 'heading', '^ ': 'centred', '~ ': 'footer' } as const;

export type Paragraph = { kind: (typeof MARKS)[keyof typeof MARKS] | 'line'; text: string };
export type Block =
  | Paragraph
  | { kind: 'rows'; rows: string[][] }
  | { kind: 'columns'; columns: Block[][] }
  | { kind: 'newPage' };

function blockOf(line: string, { colon }: Look): Block {
  if (line === '===') return { kind: 'newPage' };
  const [mark, kind] = Object.entries(MARKS).find(([start]) => line.startsWith(start)) ?? [];
  if (mark && kind) return { kind, text: line.slice(mark.length) };
  if (!line.includes(' | ')) return { kind: 'line', text: line };
  const [label = '', ...rest] = line.split(' | ');
  return { kind: 'rows', rows: [[label, ...(colon ? [label && colon] : []), ...rest]] };
}

export function blocksOf(text: string, look: Look): Block[] {
  const blocks: Block[] = [];
  for (const [piece, columns] of text.matchAll(/^<<<\n([^]*?)\n>>>$|^.+$/gm)) {
    const block: Block = columns
      ? { kind: 'columns', columns: columns.split('\n|||\n').map((each) => blocksOf(each, look)) }
      : blockOf(piece, look);
    const last = blocks.at(-1);
    if (block.kind === 'rows' && last?.kind === 'rows') last.rows.push(...block.rows);
    else blocks.push(block);
  }
  return blocks;
}

/** How many blocks stand above the portrait: the invocation and the title. */
export const headLength = (blocks: Block[]) =>
  blocks.findIndex(({ kind }) => kind !== 'title' && kind !== 'centred');

export const widest = (rows: string[][]) => Math.max(...rows.map((row) => row.length));

export const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export async function portraitOf({ name, look }: Source): Promise<Buffer | undefined> {
  if (!look.portrait) return undefined;
  const seed = createChance(name).whole(1, 9999);
  const svg = drawPortrait({ seed, gender: look.portrait, age: 28 });
  return sharp(Buffer.from(svg)).resize(480, 600).png().toBuffer();
}

/** A coloured rosette, where families put a deity. It is a picture, but nobody's photo. */
export async function emblemOf({ look }: Source): Promise<Buffer | undefined> {
  if (!look.emblem) return undefined;
  const ring = (reach: number, fill: string) =>
    Array.from(
      { length: 12 },
      (_, petal) =>
        `<ellipse cy="${-reach}" rx="${reach / 3}" ry="${reach / 2}" fill="${fill}" stroke="#5a1a08" transform="rotate(${30 * petal + reach})"/>`,
    ).join('');
  const rings = ring(64, '#e8832a') + ring(44, GROUNDS[look.ground].accent) + ring(24, '#f6cf57');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300" viewBox="-100 -100 200 200">${rings}<circle r="13" fill="#2f7a3c"/></svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
