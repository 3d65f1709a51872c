import { expect, it } from 'vitest';
import { isFlagFilter, isListFilter, SEARCH_FILTERS } from '#shared/profile/search.ts';
import { addressOfFilters, filtersInAddress, filtersOfRequest, requestOf } from './filters.ts';

const inAddress = (query) => filtersInAddress(new URLSearchParams(query));

const EVERY_FILTER = Object.fromEntries(
  SEARCH_FILTERS.map((name) => {
    const values = [`${name} & पुणे+=`, 'Kothrud, Pune', '"a"|b;%2C'];
    if (name === 'ownFields') return ['ownFields.own1', values];
    return [name, isFlagFilter(name) ? ['true'] : values.slice(0, isListFilter(name) ? 3 : 1)];
  }),
);

it('carries every filter through the address as it was typed', () => {
  expect(inAddress(addressOfFilters(EVERY_FILTER).toString())).toEqual(EVERY_FILTER);
});

it('carries every filter through a saved search', () => {
  expect(filtersOfRequest(requestOf(EVERY_FILTER))).toEqual(EVERY_FILTER);
});

it('reads an address or a saved search with one value for each filter, as 0.3 wrote them', () => {
  const filters = { age: ['23-27'], city: ['Kothrud, Pune'], minPoints: ['18'] };
  expect(inAddress('age=23-27&city=Kothrud%2C+Pune&minPoints=18')).toEqual(filters);
  expect(filtersOfRequest({ age: '23-27', city: 'Kothrud, Pune', minPoints: '18' })).toEqual(
    filters,
  );
});

it('passes over blanks, repeats, a second range and what is no filter', () => {
  expect(inAddress('city=+Wai+&city=Wai&caste=+&age=22-&age=30-&skinColor=Fair')).toEqual({
    age: ['22-'],
    city: ['Wai'],
  });
});

it('asks for lists, flags and the owner’s fields in the shape of the calls', () => {
  expect(
    requestOf({
      age: ['22-'],
      caste: ['Maratha', 'Kunbi'],
      city: [],
      hasPhoto: ['false'],
      notViewed: ['true'],
      'ownFields.own2': ['choice1'],
    }),
  ).toEqual({
    age: '22-',
    caste: ['Maratha', 'Kunbi'],
    hasPhoto: false,
    notViewed: true,
    ownFields: { own2: ['choice1'] },
  });
});
