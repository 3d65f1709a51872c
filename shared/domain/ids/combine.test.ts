import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allOf, anyOf, hasAnyone } from './combine.ts';
import { IdList } from './id-list.ts';
import { IdSet } from './id-set.ts';
import { countOfIds, SLICE_IDS } from './slices.ts';

// Few enough to overlap, on both sides of the edges of words and slices, with an empty slice between.
const id = fc
  .tuple(
    fc.constantFrom(32, SLICE_IDS, 2 * SLICE_IDS, 5 * SLICE_IDS),
    fc.integer({ min: -3, max: 2 }),
  )
  .map(([edge, offset]) => edge + offset);
const ids = fc.array(id, { maxLength: 30, size: 'max' });
const union = fc.record({
  sets: fc.array(ids, { maxLength: 3 }),
  lists: fc.oneof(
    fc.array(ids, { maxLength: 3 }),
    fc.array(fc.array(id, { maxLength: 1 }), { minLength: 40, maxLength: 40 }),
  ),
});

const build = ({ sets, lists }) =>
  anyOf(
    sets.map((each) => IdSet.of(each)),
    lists.map((each) => IdList.of(each)),
  );
const plain = ({ sets, lists }) => [...new Set([...sets, ...lists].flat())];
const inOrder = (values) => values.toSorted((a, b) => a - b);

test('sets and lists combine as plain ones do, however often they are read', () => {
  const unions = fc.array(union, { maxLength: 2 });
  fc.assert(
    fc.property(union, unions, unions, (first, kept, dropped) => {
      const expected = plain(first).filter(
        (each) =>
          kept.every((other) => plain(other).includes(each)) &&
          !dropped.some((other) => plain(other).includes(each)),
      );
      const combined = allOf([first, ...kept].map(build), dropped.map(build));
      expect(countOfIds(combined)).toBe(expected.length);
      expect(hasAnyone(combined)).toBe(expected.length > 0);
      expect(new IdSet().addAll(combined).idsBetween()).toEqual(inOrder(expected));
    }),
    { seed: 701, numRuns: 200 },
  );
});

test('a list holds an id as many times as it was added and not deleted', () => {
  fc.assert(
    fc.property(ids, fc.nat(30), (added, deletions) => {
      const list = new IdList();
      for (const each of added) list.add(each);
      for (const each of added.slice(0, deletions)) list.delete(each);
      expect([...list.all()]).toEqual(inOrder(added.slice(deletions)).toReversed());
    }),
    { seed: 701 },
  );
});
