import { SYNONYMS } from './synonyms.ts';

/** The cities whose other names are known, by their present English names. */
export const CITIES = SYNONYMS.city.map((names) => names.slice(0, names.indexOf(',')));
