import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import { createDecoder } from '../decoder.ts';
import { OTHER_LAYOUTS, withSecondCopy } from '../testing/card-layouts.ts';
import { blackShare } from '../testing/inspect.ts';
import { encodePhoto, PHOTO_BOX } from '../stored-images.ts';
import { toPixels } from '../pixels.ts';
import { movePlaces } from '../testing/print-card.ts';
import {
  MISPRINTED_NUMBER,
  SAMPLE_NUMBER,
  SAMPLE_VIRTUAL_ID,
  samplePicture,
  sampleSheet,
} from '../testing/sample-card.ts';
import { picture } from '../testing/samples.ts';
import { judgeMasking } from './verdict.ts';

const decoder = createDecoder();
afterAll(() => decoder.close());

const CODE = 'An invented code. '.repeat(12);

async function mask(bytes, type = 'aadhaar') {
  const { image, codes, findings } = await decoder.document(bytes, []);
  return {
    codes,
    masking: judgeMasking(findings, type),
    black: (points) => blackShare(image, points),
  };
}

test.each([0, 115, 180, 262])(
  'a card turned by %i° keeps only its last digits',
  async (degrees) => {
    const card = await samplePicture(sampleSheet({ virtualId: SAMPLE_VIRTUAL_ID, code: CODE }));
    const turned = sharp(card.bytes).rotate(degrees, { background: '#876' }).jpeg();
    const { data, info } = await turned.toBuffer({ resolveWithObject: true });
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const places = movePlaces(card.places, (point) => {
      const [x, y] = [(point.x - 0.5) * 856, (point.y - 0.5) * 540];
      return {
        x: (x * cos - y * sin) / info.width + 0.5,
        y: (x * sin + y * cos) / info.height + 0.5,
      };
    });

    const { masking, codes, black } = await mask(data, 'passport');
    expect([masking, codes]).toEqual(['masked', [CODE]]);
    expect([await black(places.secret), await black(places.codes)]).toEqual([1, 1]);
    expect(await black(places.lastFour)).toBeLessThan(0.3);
  },
);

test('a number that fails its check, and a code too torn to decode, are blacked out whole', async () => {
  const card = await samplePicture(sampleSheet({ number: MISPRINTED_NUMBER, code: CODE }));
  const middle = await sharp(card.bytes)
    .extract({ left: 620, top: 180, width: 150, height: 150 })
    .toBuffer();
  const overCorners = [
    [550, 108],
    [685, 108],
    [550, 243],
  ].map(([left, top]) => ({ input: middle, left, top }));

  const { masking, codes, black } = await mask(
    await sharp(card.bytes).composite(overCorners).toBuffer(),
  );
  expect([masking, codes]).toEqual(['unsure', []]);
  expect(await black(Object.values(card.places).flat())).toBe(1);
});

test('every page of a PDF is masked, by its text where the print cannot be read', async () => {
  const card = await samplePicture(sampleSheet());
  const file = new PdfDocument({ size: [856, 540], margin: 0 });
  file.fill('#f8f8f8').fontSize(20).text(`No. ${SAMPLE_NUMBER}`, 100, 100);
  file.addPage().image(card.bytes, 0, 0, { width: 856 }).end();

  const { masking, black } = await mask(await buffer(file));
  const secondPage = (1262 + 16) / (2 * 1262 + 16);
  const onSecond = movePlaces(card.places, ({ x, y }) => ({
    x,
    y: secondPage + y * (1 - secondPage),
  }));
  const inFaintText = [140, 185, 228].map((x) => ({
    x: x / 856,
    y: (108 / 540) * (1 - secondPage),
  }));
  expect([masking, await black(onSecond.secret), await black(inFaintText)]).toEqual([
    'masked',
    1,
    1,
  ]);
});

test('only an Aadhaar on which no number was found is in doubt', async () => {
  const verdict = async (sheet, type) =>
    (await mask((await samplePicture(sheet)).bytes, type)).masking;
  const passport = OTHER_LAYOUTS.passport({ name: 'Asha Specimen' });
  expect(await verdict(sampleSheet({ number: 'XXXX XXXX 1234' }), 'aadhaar')).toBe('clear');
  expect(await verdict(passport, 'passport')).toBe('clear');
  expect(await verdict(passport, null)).toBe('unsure');
  expect(await verdict(sampleSheet({ number: '', virtualId: SAMPLE_VIRTUAL_ID }), 'voterId')).toBe(
    'unsure',
  );
  for (const [width, height] of [
    [120, 150],
    [1, 1],
    [2000, 1],
    [2, 900],
  ]) {
    expect((await mask(await picture(width, height).jpeg().toBuffer())).masking).toBe('clear');
  }
});

test("one side's number does not answer for the other's", () => {
  const side = (valid) => ({ valid, alreadyMasked: 0, hasPrint: true });
  expect(judgeMasking([side(1), side(1)], 'aadhaar')).toBe('masked');
  expect(judgeMasking([side(1), side(0)], 'aadhaar')).toBe('unsure');
});

const ruled = (drop) => ({ line: { drop, thickness: 2, colour: '#111' } });

test.for([
  ['on a ruled line', ruled(-1)],
  ['with a line through it', { ...ruled(-12), label: 'No. ' }],
  ['in Devanagari digits', { inDevanagari: true, label: 'आधार क्रमांक: ' }],
  ['in Devanagari digits on a line', { ...ruled(-1), inDevanagari: true }],
])('a second copy of the number %s is blacked out', async ([, copy]) => {
  const holder = { number: SAMPLE_NUMBER, face: 'sans' };
  const { bytes, places } = await samplePicture(withSecondCopy(sampleSheet(), holder, copy), 1.4);
  const { masking, black } = await mask(bytes);
  expect([masking, await black(places.secret)]).toEqual(['masked', 1]);
  expect(await black(places.lastFour)).toBeLessThan(0.3);
});

test.for([
  ['8184 6948 3088', 'serif', ''],
  ['9170 1800 7084', 'serif', ''],
  ['2010 9030 1060', 'serif', ''],
  ['8108 6694 5746', 'serifBold', 'आधार क्रमांक: '],
])(
  'a copy in serif Devanagari digits is blacked out from its first digit, read or not: %s',
  async ([number, face, label]) => {
    const sheet = withSecondCopy(sampleSheet(), { number, face }, { inDevanagari: true, label });
    const { bytes, places } = await samplePicture(sheet, 1.4);
    expect(await (await mask(bytes)).black(places.secret)).toBe(1);
  },
);

test.for([CODE, undefined])(
  'a card that is given as a profile photo is masked, with a code or without (%#)',
  async (code) => {
    const { bytes, places } = await samplePicture(sampleSheet({ code }));
    const { full } = await decoder.photo(bytes);
    expect(await blackShare(full, [...places.secret, ...places.codes])).toBe(1);
  },
);

test('a portrait is left as it is, even with a patterned border and a date', async () => {
  const portrait = drawPortrait({ seed: 5, gender: 'Female', age: 28, variant: 0 });
  const stamp = { ...sampleSheet({ number: '12/03/2026 10:45' }), blocks: [] };
  const input = await sharp((await samplePicture(stamp)).bytes)
    .extract({ left: 200, top: 395, width: 400, height: 60 })
    .toBuffer();
  const bytes = await sharp(Buffer.from(portrait))
    .resize(960, 1280)
    .composite([{ input, gravity: 'northeast' }])
    .jpeg()
    .toBuffer();
  const untouched = await encodePhoto(await toPixels(sharp(bytes), PHOTO_BOX));
  expect((await decoder.photo(bytes)).full.equals(untouched.full)).toBe(true);
});
