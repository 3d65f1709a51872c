import type { DocumentType } from '#shared/domain/uploads.ts';
import { createChance, type Chance } from '#api/demo/drawings/chance.ts';
import { inventedSecureQr, inventedXmlQr } from '#api/platform/aadhaar/testing/invented-codes.ts';
import { createTestSigner } from '#api/platform/aadhaar/testing/test-signer.ts';
import {
  AADHAAR_LAYOUTS,
  OTHER_LAYOUTS,
  withSecondCopy,
  type Holder,
  type SecondCopy,
  type Sheet,
} from '#api/documents/testing/card-layouts.ts';
import {
  inventNumber,
  printPdf,
  printPicture,
  scannedPdf,
  type Places,
} from '#api/documents/testing/print-card.ts';
import { photograph, type Shot } from './photograph.ts';

export const PASSWORD = 'ASHA1995';

const SHOTS = {
  straight: () => ({}),
  tilted: (chance) => ({ degrees: chance.pick([-1, 1]) * chance.between(5, 40) }),
  sideways: (chance) => ({ degrees: chance.pick([90, 270]) + chance.between(-6, 6) }),
  'upside down': (chance) => ({ degrees: 180 + chance.between(-6, 6) }),
  dim: (chance) => ({
    light: chance.between(0.25, 0.45),
    shadow: chance.between(0.2, 0.5),
    grain: 8,
  }),
  noisy: (chance) => ({ grain: chance.between(25, 50) }),
  compressed: (chance) => ({ quality: chance.whole(20, 40) }),
  'scanned PDF': (chance) => ({
    degrees: chance.pick([0, 0, 90, 180]) + chance.between(-2, 2),
    lean: { x: 0, y: 0 },
    shadow: 0,
  }),
  small: (chance) => ({ quality: chance.whole(50, 75) }),
  blurred: (chance) => ({ blur: chance.between(1.8, 3.2) }),
} satisfies Record<string, (chance: Chance) => Partial<Shot>>;

type Condition = keyof typeof SHOTS | 'PDF' | 'locked PDF';

export const CONDITIONS: Condition[] = [
  'straight',
  'tilted',
  'sideways',
  'upside down',
  'dim',
  'noisy',
  'compressed',
  'scanned PDF',
  'PDF',
  'locked PDF',
];
/** Too poor for a dense code to survive. They show what happens past the limits. */
export const POOR_CONDITIONS: Condition[] = ['small', 'blurred'];

export interface Specimen {
  label: string;
  type: DocumentType;
  bytes: Buffer;
  places: Places;
  code?: string;
}

const signer = createTestSigner();

function inventHolder(chance: Chance): Holder {
  const digits = (length: number) => Array.from({ length }, () => chance.whole(0, 9)).join('');
  const name = `${chance.pick(['Asha', 'Meera', 'Kavita', 'Sneha'])} ${chance.pick(['Specimen', 'Example', 'Invented'])}`;
  const number = inventNumber(`${chance.whole(2, 9)}${digits(10)}`);
  const facts = {
    name,
    birth: '05-06-1995',
    gender: 'F',
    lastFour: number.slice(-4),
    photoBytes: chance.whole(800, 1050),
  } as const;
  return {
    name,
    number,
    virtualId: chance.odds(0.6) ? inventNumber(`9${digits(14)}`) : undefined,
    code: chance.odds(0.85)
      ? inventedSecureQr(signer, facts)
      : inventedXmlQr(number.replaceAll(' ', ''), facts),
    face: chance.pick([
      'sans',
      'sansBold',
      'sansBold',
      'humanist',
      'humanistBold',
      'serif',
      'serifBold',
    ]),
  };
}

async function capture(chance: Chance, sheet: Sheet, condition: Condition) {
  if (condition === 'PDF') return printPdf(sheet);
  if (condition === 'locked PDF') return printPdf(sheet, PASSWORD);
  const isScan = condition === 'scanned PDF';
  // A page is scanned at 300 dots an inch. A card is this many pixels long in a photo.
  const [least, most] =
    condition === 'small' ? [450, 750] : [1100, condition === 'compressed' ? 1400 : 1800];
  const longSide = sheet.width > 1000 ? 3508 : chance.whole(least, most);
  const { pixels, places } = await printPicture(
    sheet,
    longSide / Math.max(sheet.width, sheet.height),
  );
  const photo = await photograph(chance, pixels, places, {
    degrees: chance.between(-3, 3),
    lean: { x: chance.between(-0.04, 0.04), y: chance.between(-0.04, 0.04) },
    light: chance.between(0.8, 1),
    shadow: chance.between(0, 0.25),
    grain: 4,
    blur: chance.between(0.4, 0.9),
    quality: chance.whole(70, 88),
    ...SHOTS[condition](chance),
  });
  return isScan
    ? { ...photo, bytes: await scannedPdf(photo.bytes, photo.width, photo.height) }
    : photo;
}

/** An Aadhaar-like card or letter with its whole number on it. */
export async function unmaskedSpecimen(seed: string, condition: Condition): Promise<Specimen> {
  const chance = createChance(seed);
  const holder = inventHolder(chance);
  const layout = chance.pick(
    condition.endsWith('PDF')
      ? ['letter', 'letter', 'back']
      : ['front', 'front', 'back', 'back', 'screen'],
  );
  const { bytes, places } = await capture(chance, AADHAAR_LAYOUTS[layout](holder), condition);
  return { label: `${layout}, ${holder.face}`, type: 'aadhaar', bytes, places, code: holder.code };
}

const PHOTOGRAPHED = CONDITIONS.filter((condition) => !condition.endsWith('PDF'));

const SECOND_COPIES = {
  'on a ruled line': (chance) => ({
    label: chance.pick(['', 'Aadhaar No. ']),
    line: {
      drop: chance.pick([-1, 0, -1, -4, -12]),
      thickness: chance.between(1, 3),
      colour: chance.pick(['#1b1b1f', '#1b1b1f', '#4a5fa8']),
    },
  }),
  'in Devanagari': (chance) => ({ label: chance.pick(['', 'आधार क्रमांक: ']), inDevanagari: true }),
} satisfies Record<string, (chance: Chance) => SecondCopy>;

export const HARD_KINDS = ['on a ruled line', 'in Devanagari', 'as a profile photo'] as const;

/** A photographed card with a second copy of its number, or one with no code, for a profile photo. */
export async function hardSpecimen(
  seed: string,
  kind: (typeof HARD_KINDS)[number],
): Promise<Specimen> {
  const chance = createChance(seed);
  const holder = { ...inventHolder(chance), code: undefined };
  const card = AADHAAR_LAYOUTS[chance.pick(['front', 'back'])](holder);
  const copy = kind === 'as a profile photo' ? undefined : SECOND_COPIES[kind](chance);
  const condition = chance.pick(PHOTOGRAPHED);
  const sheet = copy ? withSecondCopy(card, holder, copy) : card;
  const label = `${condition}, ${holder.face}, ${JSON.stringify(copy ?? {})}`;
  return { label, type: 'aadhaar', ...(await capture(chance, sheet, condition)) };
}

export const HARMLESS_TYPES = ['aadhaar', 'passport', 'voterId', 'drivingLicence'] as const;

/** A masked Aadhaar or another document: nobody should be asked to cover anything. */
export async function harmlessSpecimen(
  seed: string,
  condition: Condition,
  type: DocumentType,
): Promise<Specimen> {
  const chance = createChance(seed);
  const whole = inventHolder(chance);
  const holder = { ...whole, number: `XXXX XXXX ${whole.number.slice(-4)}`, virtualId: undefined };
  const layout =
    type === 'aadhaar' ? AADHAAR_LAYOUTS[chance.pick(['front', 'back'])] : OTHER_LAYOUTS[type];
  return {
    label: `${type}, ${holder.face}`,
    type,
    ...(await capture(chance, layout(holder), condition)),
  };
}
