import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { createDecoder } from '#api/documents/decoder.ts';
import { GENDERS } from '#shared/domain/choices.ts';
import { drawPortrait } from './portrait.ts';
import { portraitSizes, rasterise, specimenImage } from './rasterise.ts';
import { drawSpecimen } from './specimen.ts';

const sitters = Array.from({ length: 300 }, (_, seed) => ({
  seed,
  gender: GENDERS[seed % 3],
  age: 21 + (seed % 50),
}));
const portraitSvg = drawPortrait({ seed: 1, gender: 'Female', age: 28 });
const holder = {
  fullName: 'Asha Invented',
  dateOfBirth: '1995-06-05',
  gender: 'Female',
  portraitSvg,
  side: 'front',
};

test('each sitter has a portrait of their own, the same every time', () => {
  const portraits = sitters.map(drawPortrait);
  expect(new Set(portraits).size).toBe(sitters.length);
  expect(sitters.map(drawPortrait)).toEqual(portraits);
});

test('every portrait is a well-formed 4:5 SVG', async () => {
  for (const svg of sitters.map(drawPortrait)) {
    expect(svg).not.toMatch(/NaN|undefined|#(?![\da-f]{6}")[\da-f-]+"/);
    const { width, height } = await sharp(Buffer.from(svg)).metadata();
    expect(width / height).toBe(0.8);
  }
});

test.each(['front', 'back'])('the %s of a specimen is marked, masked and escaped', async (side) => {
  const svg = drawSpecimen({ ...holder, fullName: `D'Souza <b> & \u0007Co`, side });
  expect(svg).toContain('>SPECIMEN<');
  expect(svg).toContain('>XXXX XXXX 1234<');
  expect(svg).toContain('>D&#39;Souza &#60;b&#62; &#38; Co<');
  expect((await sharp(await rasterise(svg, 'jpeg')).metadata()).format).toBe('jpeg');
});

test('a specimen gives the birth date day first', () => {
  expect(drawSpecimen(holder)).toContain('>05/06/1995<');
});

test('the short cuts give what the decoder would store', async () => {
  const decoder = createDecoder({ timeoutMs: 100_000 });
  onTestFinished(() => decoder.close());
  const specimen = drawSpecimen(holder);
  const direct = { ...(await portraitSizes(portraitSvg)), document: await specimenImage(specimen) };
  const { image, findings } = await decoder.document(await rasterise(specimen, 'png'), []);
  expect(findings).toMatchObject([{ alreadyMasked: 1, valid: 0, doubtful: 0 }]);
  const uploaded = {
    ...(await decoder.photo(await rasterise(portraitSvg, 'png'))),
    document: image,
  };

  for (const [name, image] of Object.entries(uploaded)) {
    const [ours, theirs] = await Promise.all(
      [direct[name], image].map((webp) => sharp(webp).raw().toBuffer({ resolveWithObject: true })),
    );
    expect(ours.info).toEqual(theirs.info);
    const error = ours.data.reduce((sum, value, at) => sum + Math.abs(value - theirs.data[at]), 0);
    expect(error / ours.data.length, name).toBeLessThan(5);
  }
});
