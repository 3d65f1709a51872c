import type { State } from '../states.ts';
import districts from './districts.data.json' with { type: 'json' };

/** In alphabetical order. New districts appear every year, so these are only suggestions. */
export function districtsOf(state: State): string[] {
  return [...(districts.find((entry) => entry.state === state)?.names ?? [])];
}

/** A name that two states have is there once. */
export const allDistricts = () => [...new Set(districts.flatMap(({ names }) => names))].sort();
