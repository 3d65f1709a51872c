import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '#shared/domain/calendar.ts';
import { KOOTAS } from '#shared/domain/horoscope/kootas.ts';
import { placeOfQuarter } from '#shared/domain/horoscope/quarters.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { chartOf, placesOf } from './chart.ts';
import { compareHoroscopes } from './compare.ts';
import { codesReaching, moonCode, pointsOfCodes } from './moon-code.ts';
import { birthInstants } from './birth-instants.ts';
import { moonLongitude } from './moon.ts';
import { roleBetween } from './roles.ts';
import { kootasOf, stepAt, totalOf } from './score.ts';

// The longitudes are those of Swiss Ephemeris 2.10.03, with the Lahiri ayanamsa.
const BIRTHS = {
  A: ['1988-03-14', '06:45', 273.9545, 'Makara', 'Uttara Ashadha', 3],
  B: ['1992-11-01', '02:10', 268.14807, 'Dhanu', 'Uttara Ashadha', 1],
  C: ['1995-07-23', '18:30', 51.26952, 'Vrishabha', 'Rohini', 4],
  D: ['1999-01-09', '23:55', 177.04384, 'Kanya', 'Chitra', 2],
};

const person = (gender, [dateOfBirth, timeOfBirth = null], own = {}) =>
  sampleDetails({ gender, dateOfBirth, timeOfBirth, gunaMilan: 'yes', ...own });
const matchOf = (own, other) => compareHoroscopes(own, other).horoscope;
const pointsBetween = (own, other) =>
  pointsOfCodes(roleBetween(own, other), moonCode(own), moonCode(other));
const placesFor = (birth, own) => placesOf(chartOf(person('Female', birth, own)).steps);

test.each(Object.entries(BIRTHS))('the Moon of %s', (_name, birth) => {
  const [day, time, longitude, rashi, nakshatra, pada] = birth;
  expect(Math.abs(moonLongitude(birthInstants(day, time)[0]) - longitude)).toBeLessThan(0.02);
  expect(placesFor(birth)).toEqual([{ rashi, nakshatra, pada }]);
});

test.each([
  ['B', 'A', [0, 2, 3, 4, 3, 6, 0, 0], 18],
  ['A', 'B', [1, 2, 3, 4, 3, 6, 0, 0], 19],
  ['D', 'C', [1, 1, 3, 2, 5, 0, 0, 8], 20],
  ['C', 'A', [1, 2, 3, 0, 5, 6, 0, 0], 17],
  ['D', 'B', [1, 1, 1.5, 2, 0.5, 0, 7, 8], 21],
  ['B', 'D', [0, 1, 1.5, 2, 0.5, 0, 7, 8], 20],
  ['B', 'C', [0, 2, 3, 0, 0.5, 6, 0, 0], 11.5],
  ['C', 'B', [1, 2, 3, 0, 0.5, 6, 0, 0], 12.5],
])('bride %s and groom %s, whichever of them looks', (bride, groom, parts, total) => {
  const [she, he] = [person('Female', BIRTHS[bride]), person('Male', BIRTHS[groom])];
  const expected = {
    points: { least: total, most: total },
    parts: parts.map((points, index) => ({ koota: KOOTAS[index], least: points, most: points })),
  };
  expect(matchOf(she, he)).toMatchObject({ ...expected, yourRole: 'bride' });
  expect(matchOf(he, she)).toMatchObject({ ...expected, yourRole: 'groom' });
});

test('a row is the bride and a column the groom', () => {
  expect(kootasOf(stepAt(5), stepAt(125))).toMatchObject({ vashya: 1.5, gana: 0 });
  expect(kootasOf(stepAt(125), stepAt(5))).toMatchObject({ vashya: 0, gana: 1 });
});

test('the whole table of 108 × 108 padas adds up', () => {
  const steps = Array.from({ length: 108 }, (_, quarter) => stepAt(((quarter + 0.25) * 10) / 3));
  const totals = steps.flatMap((bride) => steps.map((groom) => totalOf(bride, groom)));
  expect([Math.min(...totals), Math.max(...totals)]).toEqual([2.5, 36]);
  expect(totals.reduce((sum, total) => sum + total)).toBe(243_876.5);
});

describe("a family's own values", () => {
  test('win over the birth, in any language', () => {
    expect(placesFor(BIRTHS.A, { rashi: 'सिंह रास', nakshatra: 'पूर्वा', pada: 2 })).toEqual([
      { rashi: 'Simha', nakshatra: 'Purva Phalguni', pada: 2 },
    ]);
    expect(placesFor(BIRTHS.A, { rashi: 'Mesh (Aries)', nakshatra: 'krittika' })).toEqual([
      { rashi: 'Mesha', nakshatra: 'Krittika', pada: 1 },
    ]);
    for (const nakshatra of [
      'Purvashadha, charan 2',
      'पूर्वाषाढा (२ रे चरण)',
      'Purvashada 2nd pada',
    ]) {
      expect(placesFor(BIRTHS.A, { nakshatra })).toEqual([
        { rashi: 'Dhanu', nakshatra: 'Purva Ashadha', pada: 2 },
      ]);
    }
  });

  test('settle a bare Uttara by the rashi, or else by the birth', () => {
    const namesOf = (birth, own) => [...new Set(placesFor(birth, own).map((at) => at.nakshatra))];
    expect(namesOf(BIRTHS.A, { nakshatra: 'उत्तरा (भाद्रपदा)' })).toEqual(['Uttara Bhadrapada']);
    expect(namesOf(BIRTHS.A, { nakshatra: 'उत्तरा', rashi: 'मिन' })).toEqual(['Uttara Bhadrapada']);
    expect(namesOf(BIRTHS.A, { nakshatra: 'Uttara', rashi: 'मकर' })).toEqual(['Uttara Ashadha']);
    expect(namesOf(['1992-10-31', '02:00'], { nakshatra: 'पूर्वा' })).toEqual(['Purva Ashadha']);
  });

  test('leave the pada open, unless the birth agrees with them', () => {
    const padasOf = (nakshatra) => placesFor(BIRTHS.C, { nakshatra }).map(({ pada }) => pada);
    expect([padasOf('Rohini'), padasOf('Chitra')]).toEqual([[4], [1, 2, 3, 4]]);
  });

  test('count a pada in which vashya changes as its first half, unless the birth says more', () => {
    const own = { nakshatra: 'Purva Ashadha', pada: 1 };
    const groom = person('Male', BIRTHS.A);
    const vashyaOf = (birth) => matchOf(person('Female', birth, own), groom).parts[1].least;
    expect(moonLongitude(birthInstants('1992-10-31', '02:00')[0])).toSatisfy(
      (at) => at > 255 && at < 256.6,
    );
    expect([vashyaOf(BIRTHS.C), vashyaOf(['1992-10-31', '02:00'])]).toEqual([1, 2]);
  });

  test.each([
    [{ rashi: 'Mesha', nakshatra: 'Revati' }, 'yoursContradicts'],
    [{ rashi: 'Mesha', nakshatra: 'Krittika', pada: 2 }, 'yoursContradicts'],
    [{ rashi: 'Mesha', nakshatra: 'उत्तरा' }, 'yoursContradicts'],
    [{ gunaMilan: null, nakshatra: 'पूर्वा' }, 'yoursMissing'],
    [{ gunaMilan: null }, 'yoursMissing'],
    [{ gunaMilan: null, rashi: 'not known' }, 'yoursMissing'],
    [{ gunaMilan: 'no', rashi: 'Mesha' }, 'youKeepOut'],
  ])('%o give no points, and only their owner is told why', (own, reason) => {
    const [she, he] = [person('Female', BIRTHS.A, own), person('Male', BIRTHS.B)];
    expect(compareHoroscopes(she, he)).toMatchObject({ horoscope: null, noHoroscope: reason });
    expect(compareHoroscopes(he, she)).toMatchObject({
      horoscope: null,
      noHoroscope: 'theirsMissing',
    });
  });
});

test.each([
  [['Ashwini', 1], ['Pushya', 1], 'none', 'none'],
  [['Ashwini', 1], ['Ashwini', 1], 'present', 'none'],
  [['Ashwini', 1], ['Ashwini', 2], 'cancelled', 'none'],
  [['Ashwini', 1], ['Ashwini', null], 'open', 'none'],
  [['Krittika', 2], ['Rohini', 1], 'cancelled', 'none'],
  [['Ashwini', 1], ['Hasta', 1], 'present', 'present'],
  [['Ashwini', 1], ['Anuradha', 1], 'none', 'cancelled'],
  [['Ashwini', 1], ['Chitra', null], 'none', 'open'],
])('doshas of %j and %j', (hers, his, nadiDosha, bhakootDosha) => {
  const given = (gender, [nakshatra, pada]) => person(gender, BIRTHS.A, { nakshatra, pada });
  expect(matchOf(given('Female', hers), given('Male', his))).toMatchObject({
    nadiDosha,
    bhakootDosha,
  });
});

test('`other` takes the free place, and two such are counted both ways', () => {
  const between = (own, other) => pointsBetween(person(own, BIRTHS.A), person(other, BIRTHS.B));
  expect(between('other', 'Male')).toEqual({ least: 19, most: 19 });
  expect(between('other', 'Female')).toEqual({ least: 18, most: 18 });
  expect(between('Male', 'other')).toEqual({ least: 18, most: 18 });
  expect(between('other', 'other')).toEqual({ least: 18, most: 19 });
});

const anyDay = fc.nat(15_000).map((days) => addDays('1965-01-01', days));

test('an unknown time gives a range that holds the points of every hour', () => {
  const groom = person('Male', BIRTHS.D);
  fc.assert(
    fc.property(anyDay, fc.nat(23), (day, hour) => {
      const range = pointsBetween(person('Female', [day, null]), groom);
      const exact = pointsBetween(person('Female', [day, `${hour}:59`]), groom).least;
      expect(exact).toBeGreaterThanOrEqual(range.least);
      expect(exact).toBeLessThanOrEqual(range.most);
    }),
    { seed: 701, numRuns: 300 },
  );
});

test('moon codes give the points of the full comparison, and the filter agrees with both', () => {
  const someone = fc
    .tuple(
      fc.constantFrom('Male', 'Female', 'other'),
      fc.tuple(anyDay, fc.constantFrom('09:15', null)),
      fc.nat(107).map(placeOfQuarter),
      fc.subarray(['rashi', 'nakshatra', 'pada']),
    )
    .map(([gender, birth, place, given]) =>
      person(gender, birth, Object.fromEntries(given.map((field) => [field, place[field]]))),
    );
  fc.assert(
    fc.property(someone, someone, (own, other) => {
      const { points } = matchOf(own, other);
      expect(pointsBetween(own, other)).toEqual(points);
      const reaching = (minimum) => codesReaching(roleBetween(own, other), moonCode(own), minimum);
      expect(reaching(points.least)).toContain(moonCode(other));
      expect(reaching(points.least + 0.5)).not.toContain(moonCode(other));
    }),
    { seed: 701, numRuns: 300 },
  );
});
