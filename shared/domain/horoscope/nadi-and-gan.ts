import { GANS, NADIS } from '../choices.ts';
import { SUGGESTIONS } from '../suggestions.ts';

const [DEVA, MANUSHYA, RAKSHASA] = [0, 1, 2];

/** By nakshatra, as positions in `GANS`. */
// prettier-ignore
export const GAN_OF_NAKSHATRA = [
  DEVA, MANUSHYA, RAKSHASA, MANUSHYA, DEVA, MANUSHYA, DEVA, DEVA, RAKSHASA,
  RAKSHASA, MANUSHYA, MANUSHYA, DEVA, RAKSHASA, DEVA, RAKSHASA, DEVA, RAKSHASA,
  RAKSHASA, MANUSHYA, MANUSHYA, DEVA, RAKSHASA, RAKSHASA, MANUSHYA, MANUSHYA, DEVA,
];

const [ADI, MADHYA, ANTYA] = [0, 1, 2];

/** By nakshatra, as positions in `NADIS`. They repeat after every six. */
export const NADI_OF_NAKSHATRA = [ADI, MADHYA, ANTYA, ANTYA, MADHYA, ADI];

export const NADI_AND_GAN = ['nadi', 'gan'] as const;
type Name = (typeof NADI_AND_GAN)[number];

export interface Difference {
  field: Name;
  stated: string;
  /** What the nakshatra gives. There are several if it is not known exactly. */
  counted: string[];
}

function valueFor(field: Name, nakshatra: string) {
  const [names, table] = field === 'nadi' ? [NADIS, NADI_OF_NAKSHATRA] : [GANS, GAN_OF_NAKSHATRA];
  return names[table[SUGGESTIONS.nakshatra.indexOf(nakshatra) % table.length] ?? -1];
}

/** Points follow the nakshatra alone. This finds a stated nadi or gan that fits none of these. */
export const statedOtherwise = (
  answers: Partial<Record<Name, string | null>> | undefined,
  nakshatras: string[],
): Difference[] =>
  NADI_AND_GAN.flatMap((field) => {
    const stated = answers?.[field];
    const counted: string[] = [...new Set(nakshatras.flatMap((one) => valueFor(field, one) ?? []))];
    return stated && counted.length > 0 && !counted.includes(stated)
      ? [{ field, stated, counted }]
      : [];
  });
