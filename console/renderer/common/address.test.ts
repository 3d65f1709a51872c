import { expect, test } from 'vitest';
import { directoryCalls } from '#shared/contracts/calls/directory.ts';
import { addressOf, readAddress } from './address.ts';

const read = (query: string) =>
  readAddress(directoryCalls['/admin/users'].input, new URLSearchParams(query));

test('filters survive the trip through an address', () => {
  const filters = { fullName: "राम D'Souza & 100%", suspended: false, page: 2 };
  const address = addressOf('/admin/members', { ...filters, city: '', gender: null });
  expect(read(address.slice(address.indexOf('?')))).toEqual({ values: filters, unreadable: [] });
});

test('a mistyped parameter is named, and the others still apply', () => {
  expect(read('gender=robot&suspended=perhaps&joinedFrom=05/06/2025&page=-1&other=1')).toEqual({
    values: { joinedFrom: '2025-06-05' },
    unreadable: expect.arrayContaining(['gender', 'suspended', 'page']),
  });
});
