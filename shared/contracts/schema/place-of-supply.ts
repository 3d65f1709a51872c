import { OUTSIDE_INDIA, PLACES_OF_SUPPLY, type PlaceOfSupply } from '#shared/domain/gst.ts';
import { parseChoice } from '#shared/domain/input/choice.ts';
import { parseState } from '#shared/domain/states.ts';
import type { Kind } from './input.ts';

/** Where the person who pays lives: a state by any of its names, or "Outside India". */
export const placeOfSupply: Kind<PlaceOfSupply> = {
  type: 'string',
  choices: PLACES_OF_SUPPLY,
  parse(typed) {
    const state = parseState(typed);
    return state.ok ? state : parseChoice([OUTSIDE_INDIA], typed);
  },
};
