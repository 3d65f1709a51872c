import type { Chance } from './chance.ts';
import type { Person } from './face.ts';
import { clipped, fill } from './shapes.ts';

const MOUSTACHE =
  'M0 246C-10 241 -24 245 -31 257C-20 256 -8 255 0 252C8 255 20 256 31 257C24 245 10 241 0 246Z';

export function drawBeard(chance: Chance, { hair }: Person, face: string): string {
  const growth =
    'M-74 200H-68C-64 234 -50 248 -34 250Q-16 240 0 245Q16 240 34 250C50 248 64 234 68 200H74V320H-74ZM-28 256C-28 286 28 286 28 256Q0 250 -28 256Z';
  const full =
    'M-73 202H-68C-64 232 -52 248 -33 250C-34 272 -20 283 -7 282L0 278L7 282C20 283 34 272 33 250C52 248 64 232 68 202H73C78 274 48 315 0 315S-78 274 -73 202Z';
  const stubble = (opacity: number) => clipped('jaw', face, fill(growth, hair, opacity));
  const moustache = fill(MOUSTACHE, hair);
  return chance.pick([
    '',
    stubble(0.16),
    moustache,
    stubble(0.2) + moustache,
    stubble(0.45) + moustache,
    fill(full, hair) + moustache,
    stubble(0.8) + moustache,
  ]);
}
