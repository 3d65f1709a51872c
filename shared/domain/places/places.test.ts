import { expect, test } from 'vitest';
import { STATES } from '../states.ts';
import { districtsOf } from './districts.ts';
import groups from './pin-codes.data.json' with { type: 'json' };
import { placesOfPin } from './pin-codes.ts';

test('Maharashtra has its 36 districts under their current names', () => {
  const districts = districtsOf('Maharashtra');
  expect(districts).toHaveLength(36);
  expect(districts).toEqual(
    expect.arrayContaining(['Ahilyanagar', 'Chhatrapati Sambhajinagar', 'Dharashiv']),
  );
  expect(districtsOf('Bihar')).toContain('Aurangabad');
});

test('every state has districts', () => {
  expect(STATES.filter((state) => districtsOf(state).length === 0)).toEqual([]);
});

test.each([
  ['411038', 'Pune', 'Maharashtra'],
  ['413501', 'Dharashiv', 'Maharashtra'],
  ['401404', 'Palghar', 'Maharashtra'],
  ['400001', 'Mumbai City', 'Maharashtra'],
  ['400050', 'Mumbai Suburban', 'Maharashtra'],
  ['194101', 'Leh', 'Ladakh'],
])('%s is in %s', (pin, district, state) => {
  expect(placesOfPin(pin)).toEqual([{ district, state }]);
});

test('a PIN code on a border gives both districts', () => {
  expect(
    placesOfPin('401204')
      .map(({ district }) => district)
      .sort(),
  ).toEqual(['Palghar', 'Thane']);
});

test.each(['999999', '41103', ''])('%j is nowhere', (pin) => {
  expect(placesOfPin(pin)).toEqual([]);
});

test('a PIN code only suggests districts that are in the pick list', () => {
  const places = groups.flatMap(({ pins }) => placesOfPin(pins.slice(0, 6)));
  expect(places).toHaveLength(groups.flatMap((group) => group.places).length);
  expect(places.filter(({ district, state }) => !districtsOf(state).includes(district))).toEqual(
    [],
  );
});
