// Who lives where and is called what. The demo's few lists are the common head of each draw.
import { districtsOf } from '#shared/domain/places/districts.ts';
import { STATES } from '#shared/domain/states.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import { keysFor } from '#shared/domain/reading/reader.ts';
import type { Chance } from '#api/demo/drawings/chance.ts';
import { COMMUNITIES, MARATHA, type Community } from '#api/demo/seed/people/communities.ts';
import type { Name } from '#api/demo/seed/people/names.ts';
import { REGIONS, type Place } from '#api/demo/seed/people/places.ts';
import { CASTES, MEN, SURNAMES, VILLAGES, WOMEN } from './coined-names.ts';
import { zipf } from './zipf.ts';

export type Town = Pick<Place, 'city' | 'taluka' | 'district' | 'state'>;

/** Without those that search would take for one of `known`, or for one another. */
function distinct<T>(known: string[], options: T[], keyOf: (option: T) => string): T[] {
  const seen = new Set(known);
  return options.filter((option) => !seen.has(keyOf(option)) && seen.add(keyOf(option)));
}

const common = COMMUNITIES.toSorted((a, b) => b[1] - a[1]).map(([community]) => community);

export const RARE_CASTES = distinct(
  common.map(({ caste }) => keysFor('caste', caste ?? '').join()),
  [...SUGGESTIONS.caste, ...CASTES.map(({ latin }) => latin)],
  (caste) => keysFor('caste', caste).join(),
);

export const drawCommunity = zipf<Community>([
  ...common,
  ...RARE_CASTES.map((caste, index) => ({
    ...MARATHA,
    caste,
    subCastes: [],
    surnames: SURNAMES.slice((index * 8) % SURNAMES.length).slice(0, 8),
  })),
]);

const town = (city: string, state: Town['state']) => ({
  city,
  taluka: city,
  district: city,
  state,
});

export const SMALL_TOWNS: Town[] = distinct(
  Object.values(REGIONS).flatMap((places) =>
    places.map(([{ city }]) => keysFor('place', city).join()),
  ),
  [
    ...districtsOf('Maharashtra').map((city) => town(city, 'Maharashtra')),
    ...STATES.flatMap((state) => districtsOf(state).map((city) => town(city, state))).filter(
      (_, index) => index % 2 === 0,
    ),
    ...VILLAGES.map(({ latin }) => town(latin, 'Maharashtra')),
  ],
  ({ city }) => keysFor('place', city).join(),
);

const drawSmallTown = zipf(SMALL_TOWNS);

export const drawTown = (chance: Chance, { places }: Community): Town =>
  chance.odds(0.7) ? chance.weighted(places) : drawSmallTown(chance);

const draws = new Map<Name[], (chance: Chance) => Name>();

function drawName(chance: Chance, usual: Name[], tail: Name[], oddsOfTail: number): Name {
  const ranked = chance.odds(oddsOfTail) ? tail : usual;
  const draw = draws.get(ranked) ?? zipf(ranked);
  draws.set(ranked, draw);
  return draw(chance);
}

export const drawSurname = (chance: Chance, { surnames }: Community) =>
  drawName(chance, surnames, SURNAMES, 0.35);

export const drawGivenName = (
  chance: Chance,
  { givenNames }: Community,
  whose: keyof Community['givenNames'],
) => drawName(chance, givenNames[whose], whose === 'men' || whose === 'fathers' ? MEN : WOMEN, 0.3);
