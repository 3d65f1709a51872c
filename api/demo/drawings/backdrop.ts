import type { Chance } from './chance.ts';
import { lighter } from './palette.ts';
import { beads, dot, fill, group, line, mix, paired, repeat } from './shapes.ts';

type Motif = (pale: string, deep: string) => string;

const ARCH =
  'M-168 500V230Q-188 180 -148 150Q-150 96 -96 84Q-76 44 -34 44Q-12 40 0 20Q12 40 34 44Q76 44 96 84Q150 96 148 150Q188 180 168 230V500';

const arch: Motif = (pale, deep) =>
  fill(ARCH, pale) + group('translate(0 -12) scale(1.07 1.03)', line(ARCH, deep, 2));

const halo: Motif = (pale, deep) =>
  dot(0, 225, 166, pale) + beads('M0 405a180 180 0 1 1 0.1 0', deep, 6, 17);

const blossom: Motif = (pale, deep) =>
  repeat(16, (index) =>
    group(
      `translate(0 230) rotate(${index * 22.5})`,
      fill('M0 0L-30 -148Q-28 -174 0 -190Q28 -174 30 -148Z', pale),
      group('rotate(11.25)', dot(0, -184, 4, deep)),
    ),
  );

/** Marigold strings, as hung for a wedding. */
const garlands: Motif = (pale) =>
  dot(0, 250, 158, pale) +
  paired(
    ...[190, 118, 46].map((length, index) => {
      const x = 180 - index * 28;
      return (
        fill(`M${x} ${length + 2}q11 14 0 30q-11 -16 0 -30`, '#6d9a5c') +
        beads(`M${x} 2V${length}`, '#f0a03a', 15, 24) +
        beads(`M${x} 14V${length}`, '#f7c85c', 15, 24)
      );
    }),
  );

const leaves: Motif = (pale, deep) =>
  dot(0, 220, 156, pale) +
  paired(
    group(
      'translate(150 420) rotate(5)',
      line('M0 40V-190', deep, 2.5),
      fill('M0 -186q-16 -22 0 -46q16 24 0 46', deep),
      repeat(5, (index) => paired(fill(`M0 ${-index * 38 - 6}q2 -30 30 -36q0 30 -30 36`, deep))),
    ),
  );

/** Small sprigs in rows, like a block print. */
const print: Motif = (pale) =>
  repeat(48, (index) => {
    const row = Math.floor(index / 6);
    const x = (index % 6) * 76 - 190 - (row % 2) * 38;
    return group(
      `translate(${x} ${row * 60 + 40})`,
      fill('M0 0q-10 -14 0 -26q10 12 0 26', pale),
      paired(fill('M1 3q4 -14 17 -13q-2 13 -17 13', pale)),
    );
  });

export function drawBackdrop(chance: Chance, wall: string): string {
  const motif = chance.pick([arch, halo, blossom, garlands, leaves, print]);
  return (
    fill('M-200 0H200V500H-200Z', wall) + motif(lighter(wall, 0.55), mix(wall, '#8a5a4a', 0.22))
  );
}
