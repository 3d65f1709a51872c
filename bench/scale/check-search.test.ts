import { expect, test } from 'vitest';
import { newMember } from '#api/features/members/store.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { faultOf } from './check-search.ts';

const NOW = Date.parse('2026-06-01');

function person(id, personal = {}, memberFields = {}) {
  const details = sampleDetails({
    firstName: 'Gauri',
    dateOfBirth: '2000-01-01',
    caste: 'Mali',
    income: 500_000,
    height: 160,
    ...personal,
  });
  const listed = { status: 'ACTIVE', approvedAt: id, paidUntil: NOW + 1, details, ...memberFields };
  return [id, { id, ...newMember(listed, NOW) }];
}

const members = new Map([
  person(1),
  person(2),
  person(3, { lastName: 'पाटील' }),
  person(4, { lastName: 'Joshi' }),
  person(5, { caste: 'Teli' }),
  person(6, { dateOfBirth: '1990-01-01' }),
  person(7, {}, { paidUntil: NOW }),
  person(8),
  person(9, { gender: 'Male' }),
  person(10, { gender: 'Male' }),
]);
const viewer = { member: members.get(10), moon: null, blocked: [8] };
const FILTERS = { fullName: 'Patil', caste: 'Mali', age: { min: 25, max: 27 } };

test.each([
  [[2, 1, 3], {}, undefined],
  [[1, 2], {}, 'it is out of order'],
  [[3, 2], {}, 'it is out of order'],
  [[2, 2], {}, 'someone repeats'],
  [[99], {}, 'someone is unknown'],
  [[4], {}, 'member 4 fails on name'],
  [[5], {}, 'member 5 fails on caste'],
  [[6], {}, 'member 6 fails on age'],
  [[7], {}, 'member 7 fails on listed'],
  [[8], {}, 'member 8 fails on unblocked'],
  [[9], {}, 'member 9 fails on gender'],
  [[1], { filters: { income: { min: 600_000 } } }, 'member 1 fails on income'],
  [[1], { filters: { minPoints: 18 } }, 'member 1 fails on points'],
  [[2, 1], { hasMore: true }, 'a page is short'],
  [[], { kind: 'plain feed' }, 'it is empty'],
  [[2, 1, 3], { otherIds: [2, 1, 4] }, undefined],
  [[2], { otherIds: [2, 1] }, 'member 1 is missing'],
  [[2, 1], { otherIds: [5] }, "the other's member 5 fails on caste"],
])('the checker reads %j with %j as: %s', (ids, given, fault) => {
  const { kind = 'names', filters = FILTERS, hasMore = false, otherIds } = given;
  const search = { kind, viewer, filters, sort: 'newest' };
  expect(faultOf({ search, askedAt: NOW, ids, hasMore, otherIds }, members)).toBe(fault);
});
