import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { createDecoder } from './decoder.ts';
import { colourAt, distance } from './testing/inspect.ts';
import * as samples from './testing/samples.ts';

const { picture, pdf, cutOff, QUARTERS } = samples;

const decoder = createDecoder({ timeoutMs: 100_000 });
afterAll(() => decoder.close());

const documentImage = async (bytes, passwords) => (await decoder.document(bytes, passwords)).image;

async function expectQuarters(image, tolerance = 12) {
  for (const [index, colour] of QUARTERS.entries()) {
    const found = await colourAt(image, index % 2 ? 0.8 : 0.2, index < 2 ? 0.2 : 0.8);
    expect(distance(found, colour), `quarter ${index} is ${found.join()}`).toBeLessThan(tolerance);
  }
}

async function sizeOf(image) {
  const { format, width, height } = await sharp(image).metadata();
  return `${format} ${width}x${height}`;
}

async function expectRefusal(decoding, reason) {
  await expect(decoding).rejects.toMatchObject({ name: 'UnreadableFile', reason });
}

describe('a picture', () => {
  test('from a phone comes out upright, with no metadata', async () => {
    const original = await samples.phonePhoto();
    expect(await sharp(original).metadata()).toMatchObject({ width: 800, orientation: 6 });
    expect(original.includes('Invented Camera')).toBe(true);

    const { thumb, card, full } = await decoder.photo(original);
    const document = await documentImage(original, []);

    expect(await Promise.all([thumb, card, full, document].map(sizeOf))).toEqual([
      'webp 96x96',
      'webp 360x450',
      'webp 600x800',
      'webp 600x800',
    ]);
    for (const image of [thumb, card, full, document]) {
      await expectQuarters(image);
      // The simple form of WebP has the picture as its only chunk.
      expect(image.toString('latin1', 8, 16)).toBe('WEBPVP8 ');
    }
  });

  test.each([
    ['progressive JPEG', () => picture().jpeg({ progressive: true }).toBuffer()],
    ['PNG', () => picture().png().toBuffer()],
    ['PNG with a palette', () => picture().png({ palette: true }).toBuffer()],
    ['16-bit PNG', () => picture().toColourspace('rgb16').png().toBuffer()],
    ['WebP', () => picture().webp().toBuffer()],
    ['AVIF', () => picture(96, 128).avif({ effort: 0 }).toBuffer()],
    [
      'AVIF under the brand mif1',
      async () => (await picture(96, 128).avif({ effort: 0 }).toBuffer()).fill('mif1', 8, 12),
    ],
    ['HEIC', samples.heicPhoto],
    ['HEIC under the brand mif1', async () => (await samples.heicPhoto()).fill('mif1', 8, 12)],
    ['Display P3 JPEG', () => picture().withIccProfile('p3').jpeg().toBuffer()],
    [
      'JPEG with a trailer, as in a motion photo',
      async () => Buffer.concat([await picture().jpeg().toBuffer(), Buffer.alloc(999, 'video')]),
    ],
  ])('in %s keeps its colours', async (_, make) => {
    await expectQuarters((await decoder.photo(await make())).full);
    await expectQuarters(await documentImage(await make(), []));
  });

  test('in CMYK keeps its colours, as far as ink can', async () => {
    const cmyk = await picture().withIccProfile('cmyk').toColourspace('cmyk').jpeg().toBuffer();
    expect((await sharp(cmyk).metadata()).space).toBe('cmyk');
    await expectQuarters((await decoder.photo(cmyk)).full, 35);
  });

  test('that is transparent and grey lies on white', async () => {
    const clear = await picture().ensureAlpha(0).toColourspace('b-w').png().toBuffer();
    const { full } = await decoder.photo(clear);
    expect(distance(await colourAt(full, 0.2, 0.2), [255, 255, 255])).toBeLessThan(3);
  });

  test('from a large camera is shrunk', async () => {
    const large = await picture(4000, 3000).jpeg().toBuffer();
    expect(await sizeOf((await decoder.photo(large)).full)).toBe('webp 1280x960');
    expect(await sizeOf(await documentImage(large, []))).toBe('webp 2000x1500');
  });

  test.each([
    [96, 96],
    [9000, 96],
    [96, 9000],
  ])('of %i by %i still fills a card', async (width, height) => {
    const { card } = await decoder.photo(await picture(width, height).png().toBuffer());
    expect(await sizeOf(card)).toBe('webp 360x450');
  });

  test.each([1, 4])('of noise in %i px grains makes a card of at most 25 KB', async (grain) => {
    const noise = samples.noise(360 / grain, 448 / grain).resize(360, 450, { kernel: 'nearest' });
    const { card, full } = await decoder.photo(await noise.png().toBuffer());
    expect(full.length).toBeGreaterThan(50_000);
    expect(card.length).toBeLessThanOrEqual(25_000);
  });
});

describe.each([
  ['photo', (bytes) => decoder.photo(bytes)],
  ['document', (bytes) => documentImage(bytes, [])],
])('a %s is refused', (_, decode) => {
  test('when empty', () => expectRefusal(decode(Buffer.alloc(0)), 'empty'));

  test.each([
    ['SVG', () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
    ['HTML', () => Buffer.from('<!doctype html><p>%PDF-1.7</p>')],
    ['GIF', () => picture(8, 8).gif().toBuffer()],
    ['TIFF', () => picture(8, 8).tiff().toBuffer()],
    ['video', () => Buffer.from('\0\0\0\x14ftypisom\0\0\0\0mp41heic')],
    ['one byte', () => Buffer.of(0xff)],
  ])('when it is %s', async (_, make) => expectRefusal(decode(await make()), 'unsupportedType'));

  test.each([
    ['JPEG', () => samples.noise(200, 200).jpeg().toBuffer()],
    ['progressive JPEG', () => samples.noise(200, 200).jpeg({ progressive: true }).toBuffer()],
    ['PNG', () => samples.noise(200, 200).png().toBuffer()],
    ['WebP', () => samples.noise(200, 200).webp().toBuffer()],
    ['AVIF', () => samples.noise(96, 96).avif({ effort: 0 }).toBuffer()],
    ['HEIC', samples.heicPhoto],
  ])('when it is a cut-off %s', async (_, make) => {
    const whole = await make();
    for (const share of [0.1, 0.6, 0.95]) {
      await expectRefusal(decode(cutOff(whole, share)), 'corrupt');
    }
  });

  // These hold no such pixels, so decoding them first would give "corrupt".
  test.each(['png', 'jpeg', 'heic'] as const)('by the size in its %s header', async (type) => {
    await expectRefusal(decode(await samples.claimingSide(type, 7100)), 'tooManyPixels');
    await expectRefusal(decode(await samples.claimingSide(type, 30_000)), 'tooManyPixels');
  });
});

describe('a PDF', () => {
  test('is no photo', async () => expectRefusal(decoder.photo(await pdf()), 'unsupportedType'));

  test('has its pages stacked in order', async () => {
    const image = await documentImage(await pdf({ pages: 4 }), []);
    expect(await sizeOf(image)).toBe('webp 2000x11364');
    for (const [page, colour] of QUARTERS.entries()) {
      expect(distance(await colourAt(image, 0.5, page / 4 + 0.01), colour)).toBeLessThan(12);
    }
  });

  test('shows text in a font that it does not carry', async () => {
    const image = await documentImage(await pdf(), []);
    const heading = sharp(image).extract({ left: 200, top: 400, width: 700, height: 100 });
    const { channels } = await sharp(await heading.toBuffer()).stats();
    expect(channels[0].mean).toBeGreaterThan(80);
    expect(channels[0].mean).toBeLessThan(200);
  });

  test('shows a JPEG 2000 picture', async () => {
    await expectQuarters(await documentImage(await samples.jpeg2000Pdf(), []));
  });

  test.each(['1.4', '1.7', '1.7ext3'] as const)('%s opens with its password', async (version) => {
    const locked = await pdf({ password: 'A.K.1990', version });
    await expectRefusal(documentImage(locked, []), 'passwordNeeded');
    await expectRefusal(documentImage(locked, ['ASHA1990', 'आशा']), 'passwordNeeded');
    const image = await documentImage(locked, ['ASHA1990', 'A.K.1990']);
    expect(distance(await colourAt(image, 0.5, 0.02), QUARTERS[0])).toBeLessThan(12);
  });

  test('that is not locked ignores passwords, and padding at either end', async () => {
    const padded = Buffer.concat([Buffer.from('\r\n'), await pdf(), Buffer.alloc(4096)]);
    expect(await sizeOf(await documentImage(padded, ['ASHA1990']))).toBe('webp 2000x2829');
  });

  test.each([
    ['five pages', 'tooManyPages', () => pdf({ pages: 5 })],
    ['half its bytes', 'corrupt', async () => cutOff(await pdf())],
    ['its end missing', 'corrupt', async () => cutOff(await pdf(), 0.98)],
    ['only a header', 'corrupt', () => Buffer.from('%PDF-1.7\nnothing\n%%EOF')],
    ['nothing to see', 'corrupt', samples.blankPdf],
    ['a broken picture', 'corrupt', () => samples.jpeg2000Pdf((bytes) => cutOff(bytes, 0.05))],
    [
      'a huge picture',
      'tooManyPixels',
      async () => pdf({ image: await samples.claimingSide('jpeg', 30_000) }),
    ],
  ])('with %s is refused as %s', async (_, reason, make) => {
    await expectRefusal(documentImage(await make(), []), reason);
  });
});
