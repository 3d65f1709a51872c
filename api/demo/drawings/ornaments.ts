import type { Chance } from './chance.ts';
import { GOLD, IVORY } from './palette.ts';
import { beads, dot, fill, line, paired } from './shapes.ts';

export function drawGlasses(chance: Chance): string {
  const frame = chance.pick(['#2a2026', '#5b2e22', '#283652', '#7a5420']);
  const lens = chance.pick([
    'M10 204a22 21 0 1 0 44 0a22 21 0 1 0 -44 0Z',
    'M18 189H49Q57 189 56 198L55 209Q53 222 41 222H25Q12 222 11 209L10 198Q10 189 18 189Z',
  ]);
  return paired(
    fill(lens, IVORY, 0.12),
    line(`${lens}M0 198Q6 198 10 201M55 199L72 196`, frame, 2.8),
  );
}

export function drawJewellery(chance: Chance, stone: string): string {
  const jhumka =
    dot(77, 235, 4.5, GOLD) +
    line('M77 238V246', GOLD, 2) +
    fill('M66 257C66 240 88 240 88 257Z', GOLD) +
    beads('M68 260.5H87', IVORY, 4, 6) +
    dot(77, 235, 2, stone);
  const hoop = line('M77 235a10 12 0 1 0 3 0.5', GOLD, 2.8);
  const drop =
    dot(77, 235, 3.5, GOLD) +
    fill('M77 238C63 262 91 262 77 238Z', GOLD) +
    dot(77, 251, 2.6, stone);
  const pearl = dot(77, 234, 5.2, GOLD) + dot(77, 234, 3.6, IVORY);
  return [
    paired(chance.pick([jhumka, jhumka, hoop, drop, pearl])),
    chance.odds(0.65)
      ? dot(0, 177, chance.between(2.8, 4.4), chance.pick(['#a3162f', '#5c1020']))
      : '',
    chance.odds(0.3) ? dot(12, 232, 2.1, GOLD) : '',
  ].join('');
}

export function drawNecklace(chance: Chance): string {
  const chain = 'M-29 334C-26 372 26 372 29 334';
  return chance.pick([
    '',
    line(chain, GOLD, 1.8) + fill('M0 361q11 11 0 18q-11 -7 0 -18', GOLD),
    beads(chain, IVORY, 6, 6.5),
    line('M-28 331C-22 360 22 360 28 331', GOLD, 4) +
      beads('M-30 339C-22 367 22 367 31 337', GOLD, 6, 8),
  ]);
}
