import type { Chance } from './chance.ts';
import type { Person } from './face.ts';
import { GOLD, IVORY } from './palette.ts';
import { beads, dot, fill, group, line, mix, paired, repeat } from './shapes.ts';

export interface Hairstyle {
  /** Behind the neck and shoulders. */
  back?: string;
  /** The outline of what covers the forehead, which also casts its shadow. */
  fringe: string;
  front?: string;
}

type Style = (hair: string, sheen: string) => Hairstyle;

const CENTRE_PARTING =
  'M0 90C-56 84 -90 128 -82 190L-72 214C-70 176 -22 168 0 126C22 168 70 176 72 214L82 190C90 128 56 84 0 90Z';
const SIDE_PARTING =
  'M26 91C-48 70 -94 124 -83 192L-72 216C-70 170 -4 178 30 128C44 158 68 168 72 214L82 192C90 140 70 98 26 91Z';

const centreStrands = (sheen: string) =>
  paired(line('M10 112C28 140 56 146 70 174M24 104C44 112 62 128 70 148', sheen, 2.2));
const sideStrands = (sheen: string) =>
  line(
    'M18 114C-6 146 -52 142 -72 180M6 102C-24 106 -54 124 -66 148M40 112Q62 132 70 164',
    sheen,
    2.2,
  );

/** Circles along an arc of an ellipse about the head, from one angle past straight up to another. */
function curls(
  count: number,
  reach: number,
  [width, height, y]: [number, number, number],
  size: number,
  colour: string,
) {
  return repeat(count, (index) => {
    const angle = reach * ((2 * index) / (count - 1) - 1);
    const [across, up] = [Math.sin(angle) * width, Math.cos(angle) * height];
    return dot(Math.round(across), Math.round(y - up), size + (index % 3), colour);
  });
}

const straight: Style = (hair, sheen) => ({
  back: fill('M-80 150C-104 220 -100 300 -112 410H112C100 300 104 220 80 150Z', hair),
  fringe: CENTRE_PARTING,
  front: centreStrands(sheen) + paired(line('M86 250Q86 300 92 340', sheen, 2)),
});

const wavy: Style = (hair, sheen) => ({
  back: fill(
    'M-78 140C-104 180 -90 214 -106 252S-102 312 -120 344Q-130 380 -100 410H100Q130 380 120 344C102 312 122 290 106 252S104 180 76 140Z',
    hair,
  ),
  fringe: SIDE_PARTING,
  front: sideStrands(sheen) + paired(line('M90 246C102 276 84 300 100 334', sheen, 2.2)),
});

const bob: Style = (hair, sheen) => ({
  back: fill(
    'M-79 146C-100 200 -112 270 -92 304Q-70 330 0 318Q70 330 92 304C112 270 100 200 77 146Z',
    hair,
  ),
  fringe: SIDE_PARTING,
  front: sideStrands(sheen) + paired(line('M92 246Q94 286 76 304', sheen, 2.2)),
});

const ringlets: Style = (hair, sheen) => ({
  back: dot(0, 222, 106, hair) + curls(23, 2.7, [94, 122, 222], 23, hair),
  fringe: SIDE_PARTING,
  front:
    sideStrands(sheen) +
    paired(line('M96 176q12 8 4 20M98 232q12 10 0 22M80 286q12 10 -2 20', sheen, 2.2)),
});

/** A low bun ringed with jasmine. */
const jasmineBun: Style = (hair, sheen) => ({
  back:
    fill('M30 250L80 170Q88 210 80 250Z', hair) +
    dot(54, 268, 43, hair) +
    beads('M54 312a44 44 0 0 0 14 -86', '#e8dcc2', 17, 12) +
    beads('M54 312a44 44 0 0 0 14 -86', IVORY, 13, 12) +
    beads('M54 312a44 44 0 0 0 14 -86', '#f09a36', 9, 36),
  fringe: CENTRE_PARTING,
  front: centreStrands(sheen),
});

const topKnot: Style = (hair, sheen) => ({
  back: dot(0, 86, 35, hair) + line('M-20 76Q-4 58 18 68', sheen, 2.2),
  fringe: SIDE_PARTING,
  front: sideStrands(sheen) + line('M-72 206q-2 22 5 34q5 10 0 20', hair, 2.5),
});

const braid: Style = (hair, sheen) => ({
  back: fill('M-80 170Q-80 220 -60 240L20 290H30L56 326L88 310C98 270 94 210 80 170Z', hair),
  fringe: CENTRE_PARTING,
  front:
    centreStrands(sheen) +
    repeat(7, (index) =>
      group(
        `translate(${70 + index * 2} ${306 + index * 21}) scale(${1 - index * 0.05} 1)`,
        fill('M0 -16C-28 -20 -26 14 0 22C26 24 28 -12 0 -16Z', hair),
        line('M-13 -6Q-10 6 1 11M14 2Q12 12 4 18', sheen, 1.8),
      ),
    ) +
    fill('M82 446Q62 470 84 494Q100 470 82 446Z', hair) +
    line('M75 452H89', GOLD, 6),
});

const sideParted: Style = (_, sheen) => ({
  fringe:
    'M-68 214L-76 196C-88 150 -80 112 -52 104C-36 76 30 74 58 98C86 110 86 156 76 196L68 214C68 184 62 172 56 150C20 160 -20 152 -44 136C-62 150 -68 180 -68 214Z',
  front: line(
    'M-42 122C-14 104 28 110 58 130M-30 104Q6 88 40 104M-20 132Q8 132 34 141',
    sheen,
    2.2,
  ),
});

const quiff: Style = (_, sheen) => ({
  fringe:
    'M-68 214L-76 196C-84 160 -82 124 -62 108C-52 80 -8 78 18 72Q42 66 50 74Q70 84 68 108C84 128 82 164 76 196L68 214C68 180 62 164 54 144Q0 130 -54 146C-62 164 -68 180 -68 214Z',
  front: line('M-44 128C-36 102 -8 100 14 90M-12 124Q2 106 38 90M24 124Q42 114 52 100', sheen, 2.2),
});

const cropped: Style = (_, sheen) => ({
  fringe:
    'M-68 212L-75 196C-88 124 -56 92 0 92S88 124 75 196L68 212C68 186 60 176 58 154Q54 142 40 143Q0 148 -40 143Q-54 142 -58 154C-60 176 -68 186 -68 212Z',
  front: line('M-42 124l8 -9M-18 120l7 -11M8 120l8 -10M34 125l8 -8', sheen, 2.2),
});

const curly: Style = (hair, sheen) => ({
  fringe: cropped(hair, sheen).fringe,
  front:
    curls(11, 1.45, [68, 64, 166], 15, hair) +
    curls(6, 1, [52, 16, 152], 12, hair) +
    line(
      'M-50 126q2 -12 14 -10M-16 108q6 -10 16 -4M26 112q12 -4 16 8M-8 136q6 -9 15 -3',
      sheen,
      2.2,
    ),
});

const tousled: Style = (_, sheen) => ({
  fringe:
    'M-68 214L-77 196C-92 150 -84 118 -58 102Q-36 78 4 84Q20 76 36 80L30 86C80 92 92 142 77 196L68 214Q68 176 52 146Q38 162 10 164Q20 156 22 148Q-8 170 -40 164L-32 156Q-46 162 -58 160Q-68 184 -68 214Z',
  front: line('M34 112Q10 140 -22 148M10 102Q-30 110 -56 140M52 116Q68 134 70 160', sheen, 2.2),
});

const receding: Style = (_, sheen) => ({
  fringe:
    'M-68 214L-75 196C-86 130 -56 97 0 97S86 130 75 196L68 214C68 184 60 168 58 150Q56 124 34 124Q0 134 -34 124Q-56 124 -58 150C-60 168 -68 184 -68 214Z',
  front: line('M-26 113Q0 105 26 113', sheen, 2.2),
});

export function drawHair(chance: Chance, { isFeminine, age, hair }: Person): Hairstyle {
  const style = isFeminine
    ? chance.pick([straight, wavy, wavy, bob, ringlets, jasmineBun, jasmineBun, topKnot, braid])
    : chance.pick([sideParted, sideParted, quiff, cropped, curly, age < 38 ? tousled : receding]);
  return style(hair, age < 45 ? mix(hair, '#b08a80', 0.22) : mix(hair, IVORY, 0.45));
}
