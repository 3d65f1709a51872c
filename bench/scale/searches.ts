// The search mix. Values are drawn as the members' own are, so common ones are asked for most.
import type { MarriageStatus } from '#shared/domain/choices.ts';
import type { Range } from '#shared/domain/input/range.ts';
import type { SearchSort } from '#shared/profile/search.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import { createChance, type Chance } from '#api/demo/drawings/chance.ts';
import { gendersSeenBy } from '#api/features/members/eligibility.ts';
import { SURNAMES } from './data/coined-names.ts';
import * as people from './data/population.ts';
import type { Viewer } from './viewers.ts';

export interface Filters {
  fullName?: string;
  age?: Range;
  income?: Range;
  height?: Range;
  marriageStatus?: MarriageStatus;
  religion?: string;
  caste?: string;
  motherTongue?: string;
  education?: string;
  state?: string;
  city?: string;
  minPoints?: number;
}

type Shape = (chance: Chance, viewer: Viewer) => Filters;

const LAKH = 100_000;

const span = (min: number, width: number) => ({ min, max: min + width });
const ages = (chance: Chance) => span(chance.whole(22, 33), chance.whole(2, 6));
const leastIncome = (chance: Chance) => ({ min: chance.skewed(2, 15) * LAKH });

function casteAndCity(chance: Chance): Filters {
  const community = people.drawCommunity(chance);
  if (!community.caste) return casteAndCity(chance);
  return { caste: community.caste, city: people.drawTown(chance, community).city };
}

/** Shapes a name such as the viewer might know, in either script. */
const named =
  (type: (first: string, last: string, chance: Chance) => string, rare = false): Shape =>
  (chance, { member }) => {
    const community = people.drawCommunity(chance);
    const whose = gendersSeenBy(member)[0] === 'Female' ? 'women' : 'men';
    const first = people.drawGivenName(chance, community, whose);
    const last = rare ? chance.pick(SURNAMES) : people.drawSurname(chance, community);
    const script = chance.pick(['latin', 'devanagari']);
    return { fullName: type(first[script], last[script], chance) };
  };

const begun = (word: string, chance: Chance) => word.slice(0, chance.whole(2, 4));

/** In a rare combination, fewer than one member in a thousand meets every filter. */
const RARE: Record<string, Shape> = {
  'small caste, small town': (chance) => ({
    caste: chance.pick(people.RARE_CASTES),
    city: chance.pick(people.SMALL_TOWNS).city,
  }),
  'common caste and city, narrowed': (chance) => ({
    ...casteAndCity(chance),
    education: chance.pick(SUGGESTIONS.education),
    marriageStatus: chance.pick(['Widowed', 'Separated']),
  }),
  'older, degree, income': (chance) => ({
    age: span(chance.whole(40, 46), 2),
    education: chance.pick(['Ph.D.', 'M.D.', 'CA', 'LL.B.', 'B.Arch.']),
    income: { min: chance.whole(10, 20) * LAKH },
  }),
  'religion, status, height': (chance) => ({
    religion: chance.pick(['Sikh', 'Christian', 'Jain']),
    marriageStatus: chance.pick(['Widowed', 'Separated']),
    height: span(chance.whole(150, 180), 5),
  }),
  'ranges alone': (chance) => ({
    age: span(chance.whole(24, 32), 0),
    income: { min: chance.whole(24, 30) * LAKH },
    height: span(chance.whole(150, 180), 3),
  }),
  'tongue and state': (chance) => ({
    motherTongue: chance.pick(['Punjabi', 'Konkani', 'Gujarati', 'Kannada']),
    state: chance.pick(['Assam', 'Bihar', 'Kerala', 'Odisha', 'Tamil Nadu']),
  }),
  'no one: common values': (chance) => ({
    religion: 'Hindu',
    motherTongue: 'Urdu',
    age: ages(chance),
  }),
  'no one: ranges': (chance) => ({
    age: { max: chance.whole(23, 25) },
    income: { min: chance.whole(22, 30) * LAKH },
  }),
};

export const KINDS = {
  'plain feed': { share: 20, shapes: { all: () => ({}) } },
  'age and income': {
    share: 25,
    shapes: { all: (chance) => ({ age: ages(chance), income: leastIncome(chance) }) },
  },
  'caste and city': { share: 20, shapes: { all: casteAndCity } },
  names: {
    share: 15,
    shapes: {
      'first name': named((first) => first),
      surname: named((_, last) => last),
      both: named((first, last) => `${first} ${last}`),
      'start of one': named((first, last, chance) => begun(chance.pick([first, last]), chance)),
      'first name and a start': named((first, last, chance) => `${first} ${begun(last, chance)}`),
      'rare surname': named((_, last) => last, true),
    },
  },
  'matches for you': { share: 10, shapes: { all: () => ({}) } },
  'guna points': { share: 5, shapes: { all: (chance) => ({ minPoints: chance.whole(18, 30) }) } },
  'rare combinations': { share: 5, shapes: RARE },
} satisfies Record<string, { share: number; shapes: Record<string, Shape> }>;

export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export interface Search {
  kind: Kind;
  shape: string;
  viewer: Viewer;
  filters: Filters;
  sort: SearchSort;
}

/** Takes the kind's shapes in turn. One seed asks the same of every size. */
export function drawKind(viewers: Viewer[], kind: Kind, count: number, seed: string): Search[] {
  const chance = createChance(`${seed} ${kind}`);
  const able = viewers.filter(({ moon }) => kind !== 'guna points' || moon !== null);
  const shapes = Object.entries<Shape>(KINDS[kind].shapes);
  return Array.from({ length: Math.ceil(count / shapes.length) }).flatMap(() =>
    shapes.map(([shape, draw]): Search => {
      const viewer = chance.pick(able);
      const sort = chance.odds(0.2) ? 'recentlyActive' : 'newest';
      return { kind, shape, viewer, filters: draw(chance, viewer), sort };
    }),
  );
}

export function shuffled<T>(items: T[], seed: string): T[] {
  const chance = createChance(seed);
  return items
    .map((item) => ({ item, rank: chance.whole(0, 1e9) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** About `count` searches, each kind in its share. */
export const drawMix = (viewers: Viewer[], count: number, seed: string) =>
  shuffled(
    KIND_NAMES.flatMap((kind) => drawKind(viewers, kind, (count * KINDS[kind].share) / 100, seed)),
    seed,
  );

const typed = (range?: Range) => range && `${range.min ?? ''}-${range.max ?? ''}`;

export function requestOf({ kind, viewer: { token }, filters, sort }: Search, cursor?: string) {
  if (kind === 'matches for you')
    return { path: '/user/matches', token, body: { cursor } } as const;
  const { age, income, height } = filters;
  const ranges = { age: typed(age), income: typed(income), height: typed(height) };
  return {
    path: '/user/getProfile',
    token,
    body: { ...filters, ...ranges, sort, cursor },
  } as const;
}
