// Traditions differ; docs/owner/matching.md names the choices.
// A row is the bride, a column the groom.
// Listings hold codes that depend on the groups here, but not on the points.

const [SUN, MOON, MARS, MERCURY, JUPITER, VENUS, SATURN] = [0, 1, 2, 3, 4, 5, 6];

/** By rashi. */
// prettier-ignore
export const LORDS = [
  MARS, VENUS, MERCURY, MOON, SUN, MERCURY, VENUS, MARS, JUPITER, SATURN, SATURN, JUPITER,
];
export const VARNA_RANKS = [3, 2, 1, 4, 3, 2, 1, 4, 3, 2, 1, 4];

const [CHATUSHPADA, MANAVA, JALACHARA, VANACHARA, KEETA] = [0, 1, 2, 3, 4];

/** For each half of each rashi, since Dhanu and Makara change at 15°. */
// prettier-ignore
export const VASHYAS = [
  CHATUSHPADA, CHATUSHPADA, CHATUSHPADA, CHATUSHPADA, MANAVA, MANAVA, JALACHARA, JALACHARA,
  VANACHARA, VANACHARA, MANAVA, MANAVA, MANAVA, MANAVA, KEETA, KEETA,
  MANAVA, CHATUSHPADA, CHATUSHPADA, JALACHARA, MANAVA, MANAVA, JALACHARA, JALACHARA,
];

export const VASHYA_POINTS = [
  [2, 1, 1, 1.5, 1],
  [1, 2, 1.5, 0, 1],
  [1, 1.5, 2, 1, 1],
  [0, 0, 0, 2, 0],
  [1, 1, 1, 0, 2],
];

const [HORSE, ELEPHANT, SHEEP, SERPENT, DOG, CAT, RAT] = [0, 1, 2, 3, 4, 5, 6];
const [COW, BUFFALO, TIGER, DEER, MONKEY, MONGOOSE, LION] = [7, 8, 9, 10, 11, 12, 13];

/** By nakshatra. */
// prettier-ignore
export const YONIS = [
  HORSE, ELEPHANT, SHEEP, SERPENT, SERPENT, DOG, CAT, SHEEP, CAT,
  RAT, RAT, COW, BUFFALO, TIGER, BUFFALO, TIGER, DEER, DEER,
  DOG, MONKEY, MONGOOSE, MONKEY, LION, HORSE, LION, COW, ELEPHANT,
];

export const YONI_POINTS = [
  [4, 2, 2, 3, 2, 2, 2, 1, 0, 1, 3, 3, 2, 1],
  [2, 4, 3, 3, 2, 2, 2, 2, 3, 1, 2, 3, 2, 0],
  [2, 3, 4, 2, 1, 2, 1, 3, 3, 1, 2, 0, 3, 1],
  [3, 3, 2, 4, 2, 1, 1, 1, 1, 2, 2, 2, 0, 2],
  [2, 2, 1, 2, 4, 2, 1, 2, 2, 1, 0, 2, 1, 1],
  [2, 2, 2, 1, 2, 4, 0, 2, 2, 1, 3, 3, 2, 1],
  [2, 2, 1, 1, 1, 0, 4, 2, 2, 2, 2, 2, 1, 2],
  [1, 2, 3, 1, 2, 2, 2, 4, 3, 0, 3, 2, 2, 1],
  [0, 3, 3, 1, 2, 2, 2, 3, 4, 1, 2, 2, 2, 1],
  [1, 1, 1, 2, 1, 1, 2, 0, 1, 4, 1, 1, 2, 1],
  [3, 2, 2, 2, 0, 3, 2, 3, 2, 1, 4, 2, 2, 1],
  [3, 3, 0, 2, 2, 3, 2, 2, 2, 1, 2, 4, 3, 2],
  [2, 2, 3, 0, 1, 2, 1, 2, 2, 2, 2, 3, 4, 2],
  [1, 0, 1, 2, 1, 1, 2, 1, 1, 1, 1, 2, 2, 4],
];

/** Between the lords of the two rashis. */
export const MAITRI_POINTS = [
  [5, 5, 5, 4, 5, 0, 0],
  [5, 5, 4, 1, 4, 0.5, 0.5],
  [5, 4, 5, 0.5, 5, 3, 0.5],
  [4, 1, 0.5, 5, 0.5, 5, 4],
  [5, 4, 5, 0.5, 5, 0.5, 3],
  [0, 0.5, 3, 5, 0.5, 5, 5],
  [0, 0.5, 0.5, 4, 3, 5, 5],
];

/** Deva, manushya and rakshasa, in that order. */
export const GANA_POINTS = [
  [6, 6, 0],
  [5, 6, 0],
  [1, 0, 6],
];
