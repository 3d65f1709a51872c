import type { Gender } from '#shared/domain/choices.ts';
import { drawBackdrop } from './backdrop.ts';
import { drawBeard } from './beard.ts';
import { createChance, type Chance } from './chance.ts';
import { drawBody } from './clothes.ts';
import {
  drawCheeks,
  drawEars,
  drawEyes,
  drawMouth,
  drawNose,
  faceOutline,
  type Person,
} from './face.ts';
import { drawHair, type Hairstyle } from './hair.ts';
import { drawGlasses, drawJewellery } from './ornaments.ts';
import { HAIRS, SCHEMES, skinShadow, SKINS } from './palette.ts';
import { clipped, fill, group, mix } from './shapes.ts';

interface Sitter {
  seed: number;
  gender: Gender;
  age: number;
  /** Another photo of the same face and hair: other clothes, backdrop, pose and smile. */
  variant?: number;
}

/** An invented adult, as a 4:5 SVG. The same sitter always gives the same drawing. */
export function drawPortrait({ seed, gender, age, variant = 0 }: Sitter): string {
  const chance = createChance(seed);
  const occasion = createChance(`${seed}:${variant}`);
  const greyness = Math.min(0.7, Math.max(0, (age - 42) / 40));
  const person: Person = {
    isFeminine: gender === 'Female' || (gender === 'other' && chance.odds(0.5)),
    age,
    skin: chance.pick(SKINS),
    hair: mix(chance.pick(HAIRS), '#b9b4b4', greyness),
  };
  const { wall, cloths } = occasion.pick(SCHEMES);
  const cloth = occasion.pick(cloths);
  const hairstyle = drawHair(chance, person);

  // Only the head may be mirrored: a sari goes over the left shoulder.
  const width = chance.between(0.96, 1.04) * chance.pick([1, -1]);
  const pose = `translate(0 8) rotate(${occasion.between(-4, 4)} 0 290) scale(${width} 1)`;
  const figure = group(
    `translate(0 -30) scale(1.1)`,
    group(pose, hairstyle.back ?? ''),
    drawBody(occasion, person, cloth, occasion.pick(cloths)),
    group(pose, drawHead(chance, occasion, person, hairstyle, cloth)),
  );
  const frame = 'width="480" height="600" viewBox="-200 0 400 500"';
  const pen = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame} ${pen}>${drawBackdrop(occasion, wall)}${figure}</svg>`;
}

function drawHead(
  chance: Chance,
  occasion: Chance,
  person: Person,
  hairstyle: Hairstyle,
  cloth: string,
): string {
  const face = faceOutline(chance, person);
  const fringeShadow = group(
    'translate(0 5)',
    fill(hairstyle.fringe, skinShadow(person.skin), 0.55),
  );
  return [
    drawEars(person),
    fill(face, person.skin),
    clipped('face', face, fringeShadow),
    drawCheeks(person),
    drawMouth(chance, person, occasion.odds(0.55)),
    person.isFeminine ? '' : drawBeard(chance, person, face),
    drawNose(chance, person),
    drawEyes(chance, person),
    fill(hairstyle.fringe, person.hair),
    hairstyle.front ?? '',
    person.isFeminine ? drawJewellery(occasion, cloth) : '',
    chance.odds(person.age < 40 ? 0.2 : 0.45) ? drawGlasses(chance) : '',
  ].join('');
}
