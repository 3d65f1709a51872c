// A source as a web page: an A4 sheet, or a phone's screen that shows the sheet or a chat.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createChance } from '#api/demo/drawings/chance.ts';
import { blocksOf, emblemOf, escaped, headLength, portraitOf, widest } from './layout.ts';
import type { Block } from './layout.ts';
import type { Look, Source } from './source.ts';
import { FONTS, GROUNDS, type Face } from './styles.ts';

export const SHEET = { width: 794, height: 1122 };
export const PHONE = { width: 360, height: 780 };

const { resolve } = createRequire(import.meta.url);

const address = (face: Face) =>
  'file' in face
    ? `url(data:font/ttf;base64,${readFileSync(resolve(face.file), 'base64')})`
    : `local("${face.installed}")`;

/** An installed family is named after its package, so that a failure to load it says what to get. */
function fontCss({ font }: Look): string {
  const families = FONTS[font].map((family, at) => {
    const name = `"${at} ${family[400] && 'debian' in family[400] ? family[400].debian : font}"`;
    const faces = Object.entries(family).map(([weight, face]) =>
      face
        ? `@font-face { font-family: ${name}; font-weight: ${weight}; src: ${address(face)} }`
        : '',
    );
    return { name, faces: faces.join('') };
  });
  return `${families.map(({ faces }) => faces).join('')}
    body { margin: 0; font-family: ${families.map(({ name }) => name).join()} }`;
}

function rowsHtml(rows: string[][], look: Look): string {
  const columns = widest(rows);
  if (look.table === 'stacked') {
    const stack = (at: number) => rows.map((row) => row[at]).join('<br>');
    return rowsHtml([Array.from({ length: columns }, (_, at) => stack(at))], {
      ...look,
      table: undefined,
    });
  }
  const cell = (text: string, at: number, row: string[]) =>
    `<td colspan="${at === row.length - 1 ? columns - at : 1}">${text}</td>`;
  return `<table class="${look.table ?? ''}">${rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('')}</table>`;
}

function blockHtml(block: Block, look: Look): string {
  switch (block.kind) {
    case 'newPage':
      return '</div></main><main><div class="frame">';
    case 'rows':
      return rowsHtml(
        block.rows.map((row) => row.map(escaped)),
        look,
      );
    case 'columns': {
      const columns = block.columns.map((each) => each.map((inner) => blockHtml(inner, look)));
      return `<div class="columns">${columns.map((each) => `<div>${each.join('')}</div>`).join('')}</div>`;
    }
    default:
      return `<p class="${block.kind}">${escaped(block.text)}</p>`;
  }
}

const image = (kind: string, png: Buffer) =>
  `<img class="${kind}" src="data:image/png;base64,${png.toString('base64')}">`;

async function sheetHtml(source: Source): Promise<string> {
  const { look } = source;
  const chance = createChance(`${source.name} sheet`);
  const { paper, ink, accent } = GROUNDS[look.ground];
  const blocks = blocksOf(source.text, look);
  const body = blocks.map((block) => blockHtml(block, look));
  const [portrait, emblem] = [await portraitOf(source), await emblemOf(source)];
  if (portrait) body.splice(headLength(blocks), 0, image('portrait', portrait));
  if (emblem) body.unshift(image('emblem', emblem));
  const borders = {
    line: `border: 2px solid ${accent}`,
    double: `border: 7px double ${accent}`,
    ornate: `border: 9px dotted ${accent}; outline: 2px solid ${accent}; outline-offset: -16px`,
  };
  return `<style>
    main { width: ${SHEET.width}px; min-height: ${SHEET.height}px; padding: 24px; display: grid;
      box-sizing: border-box; background: ${paper}; color: ${ink};
      font-size: ${chance.whole(18, 21)}px; line-height: ${chance.between(1.55, 1.8)} }
    .frame { padding: 26px 36px; ${look.border ? borders[look.border] : ''} }
    p { margin: 0.35em 0; white-space: pre-wrap }
    .title, .centred, .footer { text-align: center }
    .title, .centred, .heading { color: ${accent} }
    .title { font-size: 1.6em; font-weight: 700; margin: 0 0 0.4em }
    .heading { font-size: 1.15em; font-weight: 700; display: flow-root;
      ${chance.pick(['', `border-bottom: 1px solid ${accent}`, 'text-decoration: underline'])} }
    .footer { margin-top: 2em; padding-top: 0.5em; border-top: 1px solid; font-size: 0.8em }
    table { border-collapse: collapse }
    td { padding: 0.1em 0.9em 0.1em 0; vertical-align: top }
    td:first-child { white-space: nowrap; font-weight: ${chance.pick([400, 700, 700])} }
    .ruled { width: -webkit-fill-available }
    .ruled td { border: 1px solid; padding: 0.25em 0.6em }
    .columns { clear: both; display: grid; grid-template-columns: 1fr 1fr; gap: 28px; margin: 1em 0 }
    .emblem { display: block; margin: auto; width: 84px }
    .portrait { float: right; width: 160px; margin: 0 0 8px 12px; border: 2px solid ${accent} }
  </style><main><div class="frame">${body.join('')}</div></main>`;
}

function chatHtml({ text, look }: Source): string {
  const { paper, ink, accent } = GROUNDS[look.ground];
  return `<div style="flex: 1; background: ${accent}; color: ${ink}; font-size: 15px">
    <div style="background: ${paper}; padding: 12px 16px; font-size: 17px">← &nbsp; Family group</div>
    <div style="background: ${paper}; margin: 14px 48px 14px 12px; padding: 8px 10px; border-radius: 8px; line-height: 1.45; white-space: pre-wrap">${escaped(text).replace(/\*(.+?)\*/g, '<b>$1</b>')}<div style="text-align: right; font-size: 11px; opacity: 0.6">9:17 pm</div></div>
    <div style="background: ${paper}; margin: 8px; padding: 10px 18px; border-radius: 22px; opacity: 0.7">Message</div></div>`;
}

async function screenHtml(source: Source): Promise<string> {
  const shown = source.look.ground.toLowerCase().endsWith('chat')
    ? chatHtml(source)
    : `<div style="margin: auto; zoom: ${PHONE.width / SHEET.width}">${await sheetHtml(source)}</div>`;
  return `<div style="min-height: ${PHONE.height}px; background: #000; display: flex; flex-direction: column">
    <div style="color: #fff; font-size: 12px; padding: 5px 14px">10:42<span style="float: right">4G &nbsp; 63%</span></div>${shown}</div>`;
}

/** It names no language, since Martel draws its conjuncts wrongly for Marathi. */
export async function htmlOf(source: Source): Promise<string> {
  const body = await (source.form === 'screenshot' ? screenHtml : sheetHtml)(source);
  return `<!doctype html><html><style>${fontCss(source.look)}</style>${body}`;
}
