// Fields that follow others: the district its PIN code, and the horoscope the birth.
import type { MoonPlace } from '#shared/domain/horoscope/quarters.ts';
import type { GroupValues } from './form-values.ts';

export interface Place {
  district: string;
  state: string;
}

/** The last whole PIN code, the district that came with it, and the one that a new code removed. */
export interface Pairing {
  code: string | null;
  district?: string | null;
  removed?: string | null;
}

/**
 * A new code clears the old code's district at once, so that it cannot be saved while the look-up
 * is slow or fails. An empty district gets a `place`. One that a person typed stays.
 */
export function followPinCode(
  before: Pairing,
  code: string | null,
  district: string | null | undefined,
  places: Place[] = [],
): { pairing: Pairing; clear: boolean; place?: Place } {
  const isNew = code !== null && code !== before.code;
  const clear = isNew && Boolean(district) && district === before.district;
  const pairing: Pairing = isNew ? { code, removed: clear ? district : before.removed } : before;
  const entered = clear ? '' : district;
  const named = places.find((each) => each.district === (entered || pairing.removed));
  const place = entered ? undefined : places.length === 1 ? places[0] : named;
  const paired = (place ?? named)?.district ?? pairing.district;
  return { pairing: { ...pairing, district: paired }, clear, place };
}

/** The inputs filled in with a place of the Moon, or emptied. */
export const moonValues = (place?: MoonPlace) => ({
  rashi: place?.rashi ?? '',
  nakshatra: place?.nakshatra ?? '',
  pada: String(place?.pada ?? ''),
});

/** Values that came from the birth's earlier `suggestion` follow it. The family's own stay. */
export function followBirth(
  suggestion: MoonPlace | undefined,
  found: MoonPlace & { possible?: MoonPlace[] },
  { rashi, nakshatra, pada }: GroupValues = {},
): { suggestion?: MoonPlace; changes?: GroupValues } {
  const isEntered = (place: MoonPlace) =>
    place.rashi === rashi && place.nakshatra === nakshatra && String(place.pada) === pada;
  const follows = suggestion !== undefined && isEntered(suggestion);
  if (!found.possible)
    return { suggestion: found, changes: follows ? moonValues(found) : undefined };
  if (!follows) return {};
  if (found.possible.some(isEntered)) return { suggestion };
  // Unanswered, the question would count emptied fields as a no.
  return { changes: { gunaMilan: 'yes', ...moonValues() } };
}
