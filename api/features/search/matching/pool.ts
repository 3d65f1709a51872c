import type { Knex } from 'knex';
import { birthDateRange } from '#shared/domain/age.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { DEGREES } from '#shared/domain/preferences/education.ts';
import { FILTERED_FIELDS } from '#shared/profile/search.ts';
import { byIndex } from '#api/platform/db/index-hints.ts';
import type { Scope } from '#api/platform/services.ts';
import { visibleAmong } from '#api/features/relations/browsing/visibility.ts';
import { dismissedBy } from '#api/features/relations/dismissals/model.ts';
import { dayCode, termCode } from '#api/features/members/codes.ts';
import { GENDER_CODES, type SearchFacts } from '#api/features/members/listing.ts';
import type { Member } from '#api/features/members/model.ts';
import { gendersSeenBy } from '#api/features/members/eligibility.ts';
import type { Wishes } from '#api/features/members/wishes.ts';
import { degreeBits } from '#api/domain/preferences/degrees.ts';

// However many members there are, a list of matches looks at LOOKED_AT index entries and reads
// POOL_SIZE rows. docs/owner/matching.md says what that means for members.

const LOOKED_AT = 3000;
const POOL_SIZE = 200;
/** The part of LOOKED_AT that goes to wanted castes and cities, and how many of each get a share. */
const FOCUSED = 2000;
const MOST_OF_A_KIND = 3;
/** The newest of all, of a caste, and of a city. */
const KINDS_OF_STRETCH = 3;

type Candidate = SearchFacts & { memberId: number; moon: number | null; wishes: string };

const RANKED_BY = [
  'memberId',
  'gender',
  'birthDay',
  ...FILTERED_FIELDS,
  'widerCaste',
  'widerCity',
  'degrees',
  'diet',
  'mangal',
  'moon',
  'wishes',
] satisfies (keyof Candidate)[];

const DEGREE_CODES = DEGREES.map((degree) => ({
  bit: degreeBits([degree]),
  code: termCode('education', degree) ?? 0,
}));

/** How many of the viewer's wishes a listing meets, as far as the indexes can tell. */
function wishesMet({ db }: Scope, wishes: Wishes, day: string): Knex.Raw {
  const tests: string[] = [];
  const values: number[] = [];
  function between(column: string, min = 0, max = Number.MAX_SAFE_INTEGER) {
    tests.push(`${column} between ? and ?`);
    values.push(min, max);
  }
  function compare(test: string, codes: number[] = []) {
    if (codes.length > 0) tests.push(`${test} (${codes.map(() => '?').join()})`);
    values.push(...codes);
  }

  if (wishes.age) {
    const { earliest = '0', latest = day } = birthDateRange(wishes.age, day);
    between('birthDay', dayCode(earliest), dayCode(latest));
  }
  for (const column of ['height', 'income'] as const) {
    if (wishes[column]) between(column, wishes[column].min, wishes[column].max);
  }
  const listed = ['marriageStatus', 'religion', 'caste', 'motherTongue', 'state', 'city'] as const;
  for (const column of listed) compare(`${column} in`, wishes[column]);
  // A free-text education is assumed to match until its row is read.
  const unwanted = DEGREE_CODES.filter(({ bit }) => wishes.degrees && !(wishes.degrees & bit));
  compare(
    'education not in',
    unwanted.map(({ code }) => code),
  );

  const sum = ['0', ...tests.map((test) => `coalesce(${test}, 0)`)].join(' + ');
  return db.raw(`${sum} as met`, values);
}

/** The index ranges to read, each from its newest entry. */
function stretchesFor(wishes: Wishes) {
  const focused = (['caste', 'city'] as const).flatMap((column) =>
    [...new Set(wishes[column])]
      .slice(0, MOST_OF_A_KIND)
      .map((code) => ({ index: `listings_by_${column}`, where: { [column]: code } })),
  );
  const rest = focused.length > 0 ? LOOKED_AT - FOCUSED : LOOKED_AT;
  return [
    { index: 'listings_newest', where: {}, length: rest },
    ...focused.map((stretch) => ({ ...stretch, length: FOCUSED / focused.length })),
  ];
}

/** Those who best meet the viewer's wishes, among the newest members approved by `asOf`. */
export async function candidatesFor(scope: Scope, viewer: Member, wishes: Wishes, asOf: number) {
  const { db } = scope;
  const genders = gendersSeenBy(viewer);
  if (genders.length === 0) return [];
  const met = wishesMet(scope, wishes, dayInIndia(asOf));

  // One gender at a time, because only then is an index already in the order wanted.
  const stretches = genders.flatMap((gender) =>
    stretchesFor(wishes).map(({ index, where, length }) => {
      // Left to itself, either engine may read all of another index and sort it.
      const newest = db
        .from(byIndex(db, 'listings', index))
        .select('memberId', 'approvedAt', met)
        .where({ gender: GENDER_CODES[gender], ...where })
        .where('approvedAt', '<=', asOf)
        .where('paidUntil', '>', asOf)
        .orderBy('approvedAt', 'desc')
        .orderBy('memberId', 'desc')
        .limit(Math.floor(length / genders.length));
      return db.from(newest.as('stretch'));
    }),
  );
  // DISTINCT is slow, so repeats are dropped here. A member is in at most one range of each kind.
  const best = await db
    .from<{ memberId: number }>(db.unionAll(stretches).as('seen'))
    .orderBy(['met', 'approvedAt', 'memberId'].map((column) => ({ column, order: 'desc' })))
    .limit(POOL_SIZE * KINDS_OF_STRETCH)
    .pluck('memberId');
  const pool = [...new Set(best)].slice(0, POOL_SIZE);

  // Blocks are looked up for these few, not for every entry that was read.
  return (await visibleAmong(scope, viewer, pool)
    .whereNotIn('listings.memberId', dismissedBy(scope, viewer))
    .select(RANKED_BY)) as Candidate[];
}
