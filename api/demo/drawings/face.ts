import type { Chance } from './chance.ts';
import { INK, IVORY, skinShadow } from './palette.ts';
import { clipped, dot, fill, group, line, mix, paired } from './shapes.ts';

export interface Person {
  isFeminine: boolean;
  age: number;
  skin: string;
  hair: string;
}

export function faceOutline(chance: Chance, { isFeminine }: Person): string {
  const chin = isFeminine ? chance.between(293, 298) : chance.between(300, 305);
  const jaw = isFeminine ? chance.between(26, 38) : chance.between(38, 52);
  const cheek = isFeminine ? 258 : 268;
  return `M-72 186C-72 134 -48 106 0 106S72 134 72 186V204C72 ${cheek} ${jaw} ${chin} 0 ${chin}S-72 ${cheek} -72 204Z`;
}

export function drawEars({ skin }: Person): string {
  return paired(
    fill('M68 202C78 190 87 200 84 216C82 230 80 240 66 238Z', mix(skin, skinShadow(skin), 0.4)),
    line('M75 209Q80 205 78 217', skinShadow(skin), 2.5),
  );
}

export function drawCheeks({ isFeminine, skin, age }: Person): string {
  const blush = `<ellipse cx="44" cy="238" rx="16" ry="11" fill="#dd5648" opacity="${isFeminine ? 0.17 : 0.09}"/>`;
  const wrinkles = line('M21 238Q31 246 34 258M25 219Q36 222 46 216', skinShadow(skin), 1.6, 0.6);
  return paired(blush, age >= 42 ? wrinkles : '');
}

export function drawEyes(chance: Chance, { isFeminine, hair }: Person): string {
  const top = chance.between(192, 195) + (isFeminine ? 0 : 1);
  const lid = `M16 207C20 ${top} 39 ${top - 1} 47 204`;
  const opening = `${lid}C41 212 25 212 16 207Z`;
  const iris = chance.pick(['#3d2217', '#2e1b16', '#55311c']);
  const centre = chance.between(30, 32.5);
  const slant = chance.between(0, 5);
  const size = chance.between(0.95, 1.06);
  const arch = chance.between(172, 177);
  const brow = isFeminine
    ? `M14 186Q13 182 17 181Q39 ${arch - 3} 54 186Q38 ${arch + 3} 14 186Z`
    : `M13 188Q10 182 15 180Q39 ${arch - 4} 54 184Q55 188 51 187Q36 ${arch + 7} 13 188Z`;
  const eye = (id: string, side: number) =>
    group(
      `scale(${side} 1) translate(${centre} 204) rotate(${slant}) scale(${size}) translate(-31 -204)`,
      fill(opening, IVORY),
      clipped(id, opening, dot(31, 202.5, 8.8, iris), dot(31, 202.5, 4.4, INK)),
      line(lid, INK, isFeminine ? 3 : 2.3),
      isFeminine ? fill('M42 198Q48 202 54 198Q52 205 46 206Z', INK) : '',
      isFeminine ? line('M47 204C42 211 30 212 22 209.5', INK, 1, 0.55) : '',
      // The light comes from one side, so the glints are not mirrored.
      dot(31 + side * 2.8, 200.5, 2, '#ffffff'),
      fill(brow, mix(hair, INK, 0.5)),
    );
  return eye('left-eye', -1) + eye('right-eye', 1);
}

export function drawNose(chance: Chance, { isFeminine, skin }: Person): string {
  const half = isFeminine ? chance.between(9, 11) : chance.between(11, 14);
  const shadow = skinShadow(skin);
  return (
    fill(`M-7 204Q-7 222 ${-half - 2} 233Q${-half} 240 0 241Q-9 234 -5 226Z`, shadow, 0.45) +
    line(
      `M${-half} 236Q-6 238 -4 239.5Q0 242 4 239.5Q6 238 ${half} 236`,
      mix(shadow, INK, 0.14),
      2.4,
    )
  );
}

export function drawMouth(chance: Chance, { isFeminine, skin }: Person, isOpen: boolean): string {
  const lips = isFeminine
    ? mix(skin, chance.pick(['#b3263e', '#b8403f', '#96264a']), 0.72)
    : mix(skin, '#97383a', 0.48);
  const crease = mix(lips, INK, 0.5);
  const outline = (depth: number) =>
    `M-24 256Q-12 257 -6 254.5Q-3 254 0 256Q3 254 6 254.5Q12 257 24 256C16 ${depth} -16 ${depth} -24 256Z`;
  const closed = fill(outline(276), lips) + line('M-24 256Q0 268 24 256', crease, 1.8);
  const open =
    fill(outline(282), lips) +
    fill('M-22 257Q0 262 22 257C13 273 -13 273 -22 257Z', crease) +
    fill('M-20 257.5Q0 262 20 257.5C13 270 -13 270 -20 257.5Z', IVORY);
  return group(
    `scale(${chance.between(0.92, 1.12)} 1)`,
    isOpen ? open : closed,
    paired(line('M24 253Q27 254 28 257', skinShadow(skin), 1.6)),
  );
}
