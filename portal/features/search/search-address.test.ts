import { expect, it } from 'vitest';
import { SEARCH_FILTERS } from '#shared/profile/search.ts';
import { changedAddress, NO_FILTERS, searchInAddress } from './search-address.ts';

const address = (query) => new URLSearchParams(query);

it('carries every filter through the address as it was typed', () => {
  const filters = Object.fromEntries(SEARCH_FILTERS.map((name) => [name, `${name} & पुणे+=`]));
  const search = { filters, sort: 'recentlyActive' };
  const written = changedAddress(address(''), { ...filters, sort: search.sort }).toString();
  expect(searchInAddress(address(written))).toEqual(search);
});

it('passes over blanks, an unknown order and what is no filter', () => {
  expect(searchInAddress(address('city=+Wai+&caste=+&sort=tallest&gotra=Atri'))).toEqual({
    filters: { city: 'Wai' },
    sort: 'newest',
  });
});

it.each([
  [{ city: 'Pune' }, 'age=22-&city=Pune&sort=recentlyActive'],
  [{ age: '' }, 'city=Wai&sort=recentlyActive'],
  [{ sort: 'newest' }, 'age=22-&city=Wai'],
  [NO_FILTERS, 'sort=recentlyActive'],
])('changes only %j', (change, query) => {
  const before = address('age=22-&city=Wai&sort=recentlyActive');
  expect(changedAddress(before, change).toString()).toBe(query);
});
