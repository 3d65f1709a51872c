/** How well a typed word matches a word of a name, best first. */
export const NAME_BANDS = [
  'whole', // as typed
  'start', // starts as typed
  'sound', // another usual spelling, in either script
  'near', // a rare spelling
  'soundStart', // starts with another usual spelling
  'guess', // starts with a rare spelling, or with one that is only half typed
] as const;

export const BAND = Object.fromEntries(NAME_BANDS.map((name, index) => [name, index])) as Record<
  (typeof NAME_BANDS)[number],
  number
>;

export const NOT_FOUND: number = NAME_BANDS.length;
