import type { Chance } from './chance.ts';
import type { Person } from './face.ts';
import { drawNecklace } from './ornaments.ts';
import { darker, GOLD, IVORY, lighter, skinShadow } from './palette.ts';
import { beads, clipped, dot, fill, line, paired, repeat } from './shapes.ts';

type Outfit = (cloth: string, accent: string) => string;

/** Shoulders, from one side of a neckline round to the other, where `neckline` carries on. */
const slight = (neckline: string) =>
  `M-48 344L-94 359C-130 371 -138 420 -146 510H146C138 420 130 371 94 359L48 344${neckline}Z`;
const broad = (neckline: string) =>
  `M-36 326Q-70 346 -116 358C-154 370 -162 420 -170 510H170C162 420 154 370 116 358Q70 346 36 326${neckline}Z`;

const SCOOP = 'C48 406 -48 406 -48 344';
const sleeves = (x: number, cloth: string) =>
  paired(line(`M${x} 432Q${x - 4} 470 ${x} 510`, darker(cloth), 2.5));
const buttons = (top: number, count: number, colour: string) =>
  repeat(count, (index) => dot(0, top + index * 27, 3.4, colour));
const spots = (colour: string) =>
  repeat(7, (row) => beads(`M${-170 - (row % 2) * 13} ${352 + row * 22}H170`, colour, 4, 26));

const sari: Outfit = (cloth, accent) => {
  const edge = 'M54 342C36 396 -36 440 -112 512';
  const pallu = `${edge}H149C142 420 134 368 96 356Z`;
  return (
    fill(slight(SCOOP), accent) +
    line(`M48 345${SCOOP}`, GOLD, 3) +
    sleeves(102, accent) +
    fill(pallu, cloth) +
    clipped(
      'pallu',
      pallu,
      line('M92 356C76 420 20 470 -30 512M112 368C102 430 70 476 40 512', darker(cloth), 2.5),
      spots(GOLD),
      line(edge, GOLD, 34),
      line(edge, darker(cloth, 0.1), 22),
      line(edge, GOLD, 12),
    )
  );
};

const kurti: Outfit = (cloth) => {
  const body = slight('C46 372 20 386 0 404C-20 386 -46 372 -48 344');
  return (
    fill(body, cloth) +
    clipped('kurti', body, spots(lighter(cloth, 0.45))) +
    sleeves(102, cloth) +
    paired(line('M50 347C48 374 20 388 0 406', GOLD, 6)) +
    buttons(424, 3, GOLD)
  );
};

const dupatta: Outfit = (cloth) =>
  fill(slight(SCOOP), lighter(cloth, 0.82)) +
  beads('M52 366C38 412 -38 412 -52 366', cloth, 5, 9) +
  buttons(418, 3, cloth) +
  paired(
    fill('M46 340Q74 346 102 359C112 400 108 460 112 510H54C60 450 56 390 46 340Z', cloth),
    line('M72 356Q82 430 78 510M88 362Q96 430 95 510', darker(cloth), 2),
    line('M48 343C58 390 62 450 56 510', GOLD, 4.5),
  );

const womansJacket: Outfit = (cloth) =>
  fill(slight(SCOOP), IVORY) +
  paired(
    fill('M36 334L94 358C130 370 139 420 147 510H14C40 450 46 390 36 334Z', cloth),
    fill('M36 332L62 343L78 386L64 394L74 408L16 510C38 450 44 390 36 332Z', darker(cloth, 0.2)),
  ) +
  sleeves(104, cloth);

const collar = (cloth: string) =>
  paired(
    fill('M34 322L50 338L34 380L0 364Z', darker(cloth, 0.18)),
    fill('M33 316L48 333L32 373L0 362Q26 342 33 316Z', lighter(cloth, 0.2)),
  );
const bandCollar = (cloth: string) =>
  paired(fill('M33 314L39 331Q30 354 2 358V345Q2 338 9 337Q26 332 33 314Z', cloth));

const shirt: Outfit = (cloth) =>
  fill(broad('L0 362'), cloth) +
  sleeves(120, cloth) +
  line('M0 372V510', darker(cloth, 0.12), 16) +
  line('M48 428H92V462L70 470L48 462Z', darker(cloth, 0.16), 2) +
  buttons(388, 5, IVORY) +
  collar(cloth);

const checkedShirt: Outfit = (cloth) => {
  const checks = repeat(11, (index) => `M${index * 32 - 160} 320V510M-170 ${index * 32 + 350}H170`);
  return (
    fill(broad('L0 362'), cloth) +
    clipped('checks', broad('L0 362'), line(checks, IVORY, 9, 0.16)) +
    sleeves(120, cloth) +
    buttons(388, 5, IVORY) +
    collar(cloth)
  );
};

const kurta: Outfit = (cloth) =>
  fill(broad('Q0 366 -36 326'), cloth) +
  sleeves(120, cloth) +
  fill('M-10 350H10V454L0 464L-10 454Z', darker(cloth)) +
  beads('M-17 366V458L0 475L17 458V364', GOLD, 3, 7) +
  buttons(376, 3, GOLD) +
  bandCollar(darker(cloth));

const waistcoat: Outfit = (cloth) =>
  fill(broad('Q0 366 -36 326'), IVORY) +
  fill(
    'M-36 326Q-70 346 -108 355Q-96 430 -116 510H116Q96 430 108 355Q70 346 36 326Q0 366 -36 326Z',
    cloth,
  ) +
  line('M7 356V510M44 424H84', darker(cloth), 2.5) +
  fill('M50 423L58 408L66 417L73 410L79 423Z', GOLD) +
  buttons(376, 5, GOLD) +
  bandCollar(darker(cloth));

const mansJacket: Outfit = (cloth) => {
  const wool = darker(cloth, 0.35);
  return (
    fill(broad('L0 362'), '#f1ece4') +
    buttons(392, 4, '#bdb3a6') +
    paired(
      fill('M40 326Q70 344 116 356C156 368 164 420 172 510H6Q44 420 40 326Z', wool),
      fill('M40 324L62 338L80 378L66 386L78 400L8 510Q42 420 40 324Z', darker(wool)),
    ) +
    sleeves(122, wool) +
    collar('#f7f3ec')
  );
};

const paleShirt: Outfit = (cloth, accent) => shirt(lighter(cloth, 0.4), accent);

export function drawBody(chance: Chance, person: Person, cloth: string, accent: string): string {
  const { isFeminine, skin } = person;
  const half = isFeminine ? 25 : 32;
  const neck = `M${-half} 260V316Q${-half} 338 -54 348V420H54V348Q${half} 338 ${half} 316V260Z`;
  const outfit = isFeminine
    ? chance.pick([sari, sari, sari, kurti, kurti, dupatta, dupatta, womansJacket])
    : chance.pick([shirt, paleShirt, checkedShirt, kurta, kurta, waistcoat, mansJacket]);
  return [
    fill(neck, skin),
    fill(`M${-half} 260V302Q0 ${isFeminine ? 326 : 336} ${half} 308V260Z`, skinShadow(skin)),
    isFeminine ? drawNecklace(chance) : '',
    outfit(cloth, accent),
  ].join('');
}
