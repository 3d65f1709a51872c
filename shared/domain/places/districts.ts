import type { State } from '../states.ts';
import districts from './districts.data.json' with { type: 'json' };

/** In alphabetical order. New districts appear every year, so these are only suggestions. */
export function districtsOf(state: State): string[] {
  return [...(districts.find((entry) => entry.state === state)?.names ?? [])];
}
