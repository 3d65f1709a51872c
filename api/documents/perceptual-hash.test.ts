import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import { drawSpecimen } from '#api/demo/drawings/specimen.ts';
import {
  bandsOf,
  isSamePicture,
  perceptualHashOf,
  decodeHash,
  encodeHash,
} from './perceptual-hash.ts';

const portrait = (seed) => drawPortrait({ seed, gender: 'Female', age: 27 });
const card = (fullName, seed) =>
  drawSpecimen({
    fullName,
    dateOfBirth: '1999-06-05',
    gender: 'Female',
    portraitSvg: portrait(seed),
    side: 'front',
  });

const PICTURES = {
  profilePhoto: [1, 2, 3, 4, 5].map(portrait),
  // One design and birth date throughout; some share the name as well, or the photo.
  document: [
    card('Asha Patil', 1),
    card('Asha Patil', 2),
    card('Meera Kulkarni', 1),
    card('Neha Sane', 3),
  ],
};

test.for(['profilePhoto', 'document'])('a %s is known again, and no other is', async (type) => {
  const stored = async (image) => decodeHash(encodeHash(await perceptualHashOf(image, type)), type);
  const images = await Promise.all(PICTURES[type].map((svg) => sharp(Buffer.from(svg)).toBuffer()));
  const hashes = await Promise.all(images.map(stored));

  for (const [index, image] of images.entries()) {
    const { width } = await sharp(image).metadata();
    const forwarded = sharp(image).resize(Math.round(width * 0.6));
    const copy = await stored(await forwarded.linear(0.9, 5).jpeg({ quality: 60 }).toBuffer());
    const matches = hashes.map((hash) => isSamePicture(copy, hash, type));
    expect(matches).toEqual(hashes.map((_, other) => other === index));
    const known = bandsOf(hashes[index], type);
    expect(bandsOf(copy, type).some((band) => known.includes(band))).toBe(true);
  }
});
