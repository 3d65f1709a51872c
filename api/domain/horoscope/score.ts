import { KOOTA_POINTS, type Koota } from '#shared/domain/horoscope/kootas.ts';
import { GAN_OF_NAKSHATRA, NADI_OF_NAKSHATRA } from '#shared/domain/horoscope/nadi-and-gan.ts';
import * as tables from './tables.ts';

// A Moon's place is counted in steps of half a pada, because vashya changes in the middle of two.

export const STEPS = 216;

export const stepAt = (longitude: number) => Math.floor((longitude * STEPS) / 360);
export const quarterOf = (step: number) => Math.floor(step / 2);

function entry<T>(table: readonly T[], index: number): T {
  const value = table[index];
  if (value === undefined) throw new RangeError(`The table has no entry ${index}.`);
  return value;
}

export function signsAt(step: number) {
  const rashi = Math.floor(step / 18);
  const nakshatra = Math.floor(step / 8);
  return {
    rashi,
    nakshatra,
    lord: entry(tables.LORDS, rashi),
    varna: entry(tables.VARNA_RANKS, rashi),
    vashya: entry(tables.VASHYAS, Math.floor(step / 9)),
    yoni: entry(tables.YONIS, nakshatra),
    gana: entry(GAN_OF_NAKSHATRA, nakshatra),
    nadi: entry(NADI_OF_NAKSHATRA, nakshatra % NADI_OF_NAKSHATRA.length),
  };
}

/** Counts round a circle, with the starting place as 1. */
const count = (from: number, to: number, circle: number) => ((to - from + circle) % circle) + 1;

const tara = (from: number, to: number) => ([3, 5, 7].includes(count(from, to, 27) % 9) ? 0 : 1.5);

export function kootasOf(brideStep: number, groomStep: number): Record<Koota, number> {
  const [bride, groom] = [signsAt(brideStep), signsAt(groomStep)];
  const lookUp = (table: number[][], sign: keyof typeof bride) =>
    entry(entry(table, bride[sign]), groom[sign]);
  return {
    varna: groom.varna >= bride.varna ? 1 : 0,
    vashya: lookUp(tables.VASHYA_POINTS, 'vashya'),
    tara: tara(bride.nakshatra, groom.nakshatra) + tara(groom.nakshatra, bride.nakshatra),
    yoni: lookUp(tables.YONI_POINTS, 'yoni'),
    maitri: lookUp(tables.MAITRI_POINTS, 'lord'),
    gana: lookUp(tables.GANA_POINTS, 'gana'),
    bhakoot: [2, 12, 5, 9, 6, 8].includes(count(bride.rashi, groom.rashi, 12)) ? 0 : 7,
    nadi: bride.nadi === groom.nadi ? 0 : 8,
  };
}

export const totalOf = (brideStep: number, groomStep: number) =>
  Object.values(kootasOf(brideStep, groomStep)).reduce((sum, points) => sum + points);

function dosha(points: number, lapses: boolean) {
  if (points > 0) return 'none';
  return lapses ? 'cancelled' : 'present';
}

/** A cancellation is a note: it leaves the points as they are. */
export function doshasOf(brideStep: number, groomStep: number) {
  const { nadi, bhakoot, maitri } = kootasOf(brideStep, groomStep);
  const [bride, groom] = [signsAt(brideStep), signsAt(groomStep)];
  const nadiLapses =
    bride.nakshatra === groom.nakshatra
      ? quarterOf(brideStep) !== quarterOf(groomStep)
      : bride.rashi === groom.rashi;
  const lordsAreFriends = maitri === KOOTA_POINTS.maitri;
  return { nadi: dosha(nadi, nadiLapses), bhakoot: dosha(bhakoot, lordsAreFriends) } as const;
}
