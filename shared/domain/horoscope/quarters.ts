import { SUGGESTIONS } from '../suggestions.ts';

// The zodiac has 108 quarters, or padas: nine to a rashi and four to a nakshatra.

const QUARTERS = 108;

export interface MoonPlace {
  rashi: string;
  nakshatra: string;
  pada: number;
}

export const placeOfQuarter = (quarter: number): MoonPlace => ({
  rashi: SUGGESTIONS.rashi[Math.floor(quarter / 9)] ?? '',
  nakshatra: SUGGESTIONS.nakshatra[Math.floor(quarter / 4)] ?? '',
  pada: (quarter % 4) + 1,
});

const PLACES = Array.from({ length: QUARTERS }, (_, quarter) => placeOfQuarter(quarter));

/** The quarters that fit all that is given: none if the values contradict each other. */
export function quartersOf({ rashi, nakshatra, pada }: Partial<MoonPlace>): number[] {
  const fitting: number[] = [];
  for (const [quarter, place] of PLACES.entries()) {
    if (rashi && place.rashi !== rashi) continue;
    // A pada says nothing without its nakshatra.
    if (nakshatra && (place.nakshatra !== nakshatra || (pada && place.pada !== pada))) continue;
    fitting.push(quarter);
  }
  return fitting;
}

interface OwnValues {
  gunaMilan?: string | null;
  rashi?: string | null;
  nakshatra?: string | null;
}

/** No one is matched by horoscope unasked: they have said yes, or have given their own values. */
export const usesHoroscopeMatching = ({ gunaMilan, rashi, nakshatra }: OwnValues = {}) =>
  gunaMilan ? gunaMilan === 'yes' : [rashi, nakshatra].some(Boolean);
