/** The eight parts of the match, each with the points that it is out of. */
export const KOOTA_POINTS = {
  varna: 1,
  vashya: 2,
  tara: 3,
  yoni: 4,
  maitri: 5,
  gana: 6,
  bhakoot: 7,
  nadi: 8,
};
export type Koota = keyof typeof KOOTA_POINTS;
export const KOOTAS = Object.keys(KOOTA_POINTS) as Koota[];

export const MOST_POINTS = 36;

/** Each band starts at its figure. */
const BANDS = { low: 0, acceptable: 18, good: 25, excellent: 33 };
type Band = keyof typeof BANDS;

export const bandOf = (points: number): Band =>
  (Object.keys(BANDS) as Band[]).findLast((band) => points >= BANDS[band]) ?? 'low';
