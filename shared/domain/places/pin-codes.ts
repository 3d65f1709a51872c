// For the server only. The data is from GeoNames (geonames.org), under CC BY 4.0.
import { STATES, type State } from '../states.ts';
import groups from './pin-codes.data.json' with { type: 'json' };

/** The districts that a PIN code serves, the one with most of its post offices first. */
export function placesOfPin(pin: string): { district: string; state: State }[] {
  if (!/^\d{6}$/.test(pin)) return [];
  const places = groups.find(({ pins }) => pins.includes(pin))?.places ?? [];
  return places.flatMap((place) => {
    const [stateName, district] = place.split('/');
    const state = STATES.find((name) => name === stateName);
    return state && district ? [{ district, state }] : [];
  });
}
