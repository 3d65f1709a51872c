import { expect, test } from 'vitest';
import { STATES } from '../states.ts';
import { districtsOf } from './districts.ts';
import { placeIn, PLACES, placesStarting } from './gazetteer.ts';
import { BIG_CITIES, FORMER_NAMES, LOCALITIES, OTHER_NAMES } from './towns.ts';

test('every district, and every place that a table speaks of, has its names in Devanagari', () => {
  const spokenOf = [
    STATES.flatMap(districtsOf),
    BIG_CITIES,
    Object.values(FORMER_NAMES),
    Object.keys({ ...LOCALITIES, ...OTHER_NAMES }),
  ].flat();
  expect(spokenOf.filter((name) => /[a-z]/i.test(placeIn('mr', name)))).toEqual([]);
  expect(PLACES.filter(({ hi, mr }) => /[a-z|]/i.test(hi + mr))).toEqual([]);
});

test.each([
  ['mr', 'Jalgaon', 'जळगाव'],
  ['hi', 'jalgaon', 'जलगाँव'],
  ['en', 'शिर्डी', 'Shirdi'],
  ['mr', 'Kothrud, Poona', 'कोथरूड, पुणे'],
  ['mr', 'Wadgaon (Satara)', 'Wadgaon (सातारा)'],
  ['mr', 'Aurangabad', 'औरंगाबाद'],
  ['mr', 'Pune Road, Nashik', 'Pune Road, नाशिक'],
  ['mr', 'Nagapur', 'Nagapur'],
  ['mr', 'शिरडी', 'शिरडी'],
  ['en', 'Bombay', 'Bombay'],
  ['mr', 'constructor $& {{x}}', 'constructor $& {{x}}'],
])('in %s, %s is shown as %s', (language, typed, shown) => {
  expect(placeIn(language, typed)).toBe(shown);
});

test.each([
  ['', 'Pune'],
  ['na', 'Navi Mumbai'],
  ['shird', 'Shirdi'],
  ['शिर्', 'Shirdi'],
  ['Bomb', 'Mumbai'],
  ['Wai', 'Wai'],
  ['parle', 'Vile Parle'],
  ['Sangamaner', 'Sangamner'],
  ['zzz', undefined],
])('%j suggests %s first', (typed, first) => {
  expect(placesStarting(typed)[0]?.en).toBe(first);
});
