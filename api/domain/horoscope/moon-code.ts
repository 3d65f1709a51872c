import type { Points } from '#shared/contracts/records/compatibility.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { chartOf } from './chart.ts';
import { couplesOf, type Role } from './roles.ts';
import { signsAt, STEPS, totalOf } from './score.ts';

// Points change only where the rashi, the nakshatra or the vashya does, which cuts the zodiac into
// 38 arcs. A moon code is a run of arcs: its first × 8, plus how many more follow.

const RUN = 8;
/** A day's travel of the Moon touches no more arcs than this, and nor does a rashi. */
const LONGEST_RUN = 5;

function startsArc(step: number): boolean {
  if (step === 0) return true;
  const [before, at] = [signsAt(step - 1), signsAt(step)];
  return (['rashi', 'nakshatra', 'vashya'] as const).some((sign) => before[sign] !== at[sign]);
}

const ARC_STARTS = Array.from({ length: STEPS }, (_, step) => step).filter(startsArc);
const ARCS = ARC_STARTS.length;
/** Every moon code is below this. */
export const MOON_CODES = ARCS * RUN;
const TOTALS = ARC_STARTS.flatMap((bride) => ARC_STARTS.map((groom) => totalOf(bride, groom)));

const arcOf = (step: number) => ARC_STARTS.findLastIndex((start) => start <= step);
const arcsIn = (code: number) =>
  Array.from({ length: (code % RUN) + 1 }, (_, index) => (Math.floor(code / RUN) + index) % ARCS);

/** `null` for a member who has no horoscope to match. */
export function moonCode(details: PartialDetails): number | null {
  const chart = chartOf(details);
  if (typeof chart === 'string') return null;
  const [first = 0, ...rest] = new Set(chart.steps.map(arcOf));
  return first * RUN + rest.length;
}

export function pointsOfCodes(role: Role, own: number, other: number): Points {
  const totals = couplesOf(role, arcsIn(own), arcsIn(other)).map(
    ([bride, groom]) => TOTALS[bride * ARCS + groom] ?? 0,
  );
  return { least: Math.min(...totals), most: Math.max(...totals) };
}

/** Every code that is sure of `minimum` points with `own`, so that a search only compares codes. */
export function codesReaching(role: Role, own: number, minimum: number): number[] {
  const reaches = ARC_STARTS.map((_, arc) => pointsOfCodes(role, own, arc * RUN).least >= minimum);
  const codes: number[] = [];
  for (let first = 0; first < ARCS; first++) {
    for (let more = 0; more < LONGEST_RUN && reaches[(first + more) % ARCS]; more++) {
      codes.push(first * RUN + more);
    }
  }
  return codes;
}
