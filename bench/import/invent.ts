// An invented register and its photos.
import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import sharp from 'sharp';
import { formatIncome } from '#shared/domain/income.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import { FIELDS, valueIn, type DetailField } from '#shared/profile/fields.ts';
import { createChance } from '#api/demo/drawings/chance.ts';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import { inventDetails } from '#api/demo/seed/people/details.ts';
import { inventIdentity } from '#api/demo/seed/people/identity.ts';
import { xlsxStream } from '#api/features/office/exports/xlsx.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { textsIn } from '#api/platform/texts.ts';

const t = textsIn('mr');
const config = readConfig({}, 'demo');
/** Past the demo's own people. */
const FIRST_SERIAL = 10_000;
const HEADINGS = ['नोंदणी क्र.', 'मोबाईल', 'मुदत', 'फोटो'];
/** With the four above, as many columns as a bureau's register has. */
const ASKED = FIELDS.filter((field) => field.required || field.optOut || field.exported)
  .slice(0, 40)
  .map(({ name }) => name);
const [WIDTH, HEIGHT] = [1024, 1280];

const identityOf = (row: number) => inventIdentity(config, FIRST_SERIAL + row, Date.now());
const mobileOf = (row: number) => String(9_100_000_001 + row * 7);
/** The demo's own begin with R. */
const oldNumberOf = (row: number) => `V-${1000 + row}`;
/** By turns: named in the Photo column, by old number, and by mobile. */
const photoOf = (row: number) => [`IMG_${row}`, oldNumberOf(row), mobileOf(row)][row % 3];

function cellOf(name: DetailField, value: string | number | null | undefined) {
  if (value === null || value === undefined) return null;
  if (name === 'height') return formatHeight(Number(value));
  return name === 'income' ? formatIncome(value) : choiceLabel(t, name, String(value));
}

function rowOf(row: number, edition: number) {
  const details = inventDetails(createChance(row), identityOf(row), 'mr');
  const paidUntil = `28/12/${2090 + (row % 10 === 0 ? edition : 0)}`;
  return [
    oldNumberOf(row),
    mobileOf(row),
    paidUntil,
    row % 3 === 0 ? `${photoOf(row)}.jpg` : null,
    ...ASKED.map((name) => cellOf(name, valueIn(details, name))),
  ];
}

/** In each later edition, one row in ten has changed. */
export async function writeRegister(file: string, rows: number, edition: number) {
  async function* batches() {
    for (let row = 0; row < rows; row++) yield [rowOf(row, edition)];
  }
  const headings = [...HEADINGS, ...ASKED.map((name) => t(`fields:${name}`))];
  const columns = headings.map((heading) => ({ heading, kind: 'text', width: 16 }) as const);
  await pipeline(
    xlsxStream({ name: 'सभासद', columns, batches: batches() }),
    createWriteStream(file),
  );
}

/** As large as the console makes a camera's photo, and with a camera's grain, which is slow to encode. */
export async function writePhotos(folder: string, count: number) {
  await mkdir(folder);
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  const raw = { width: WIDTH, height: HEIGHT, channels: 3 } as const;
  const grain = await sharp({ create: { ...raw, background: 'grey', noise } })
    .raw()
    .toBuffer();
  for (let row = 0; row < count; row++) {
    const { gender, age } = identityOf(row);
    await sharp(Buffer.from(drawPortrait({ seed: row, gender, age })))
      .resize(WIDTH, HEIGHT)
      .composite([{ input: grain, raw, blend: 'overlay' }])
      .jpeg({ quality: 86 })
      .toFile(path.join(folder, `${photoOf(row)}.jpg`));
  }
}
