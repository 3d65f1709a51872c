import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstInOrder } from './first-in-order.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import { SLICE_IDS } from '#shared/domain/ids/slices.ts';
import { NONE, NumberColumn } from './number-column.ts';
import { Selection } from './selection.ts';
import { joinKeys, TextColumn } from './text-column.ts';

// Sizes and values that the tests through HTTP do not reach: arrays widen, and scans take turns.

const ids = (length) => Array.from({ length }, (_, id) => id);

test('a column of numbers filters and sorts as a plain list does, whatever is overwritten', async () => {
  const value = fc.oneof(
    fc.integer({ min: NONE, max: 9 }),
    fc.constantFrom(128, 40_000, 2 ** 31, 2 ** 41),
  );
  const writes = fc.array(fc.tuple(fc.oneof(fc.nat(200), fc.nat(3 * SLICE_IDS)), value), {
    size: 'large',
  });
  const wanted = fc.record({
    descending: fc.boolean(),
    limit: fc.integer({ min: 1, max: 8 }),
    past: fc.option(value, { nil: undefined }),
  });
  await fc.assert(
    fc.asyncProperty(writes, value, wanted, async (written, min, { descending, limit, past }) => {
      const [column, everyone, plain] = [new NumberColumn(), new IdSet(), new Map(written)];
      for (const [id, each] of written) {
        column.set(id, each);
        everyone.add(id);
      }
      const selection = new Selection(everyone);
      selection.keepInRange(column, { min });

      const direction = descending ? -1 : 1;
      const expected = [...plain]
        .map(([id, each]) => ({ id, value: each }))
        .filter(
          (place) =>
            place.value >= min && (past === undefined || direction * (place.value - past) > 0),
        )
        .toSorted((a, b) => direction * (a.value - b.value || a.id - b.id));
      expect(await firstInOrder(selection, { by: column, descending, limit, past })).toEqual(
        expected.slice(0, limit),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a range finds the same members through rungs that were placed before later writes', () => {
  const value = fc.integer({ min: NONE, max: 99 });
  const id = fc.oneof(fc.nat(99), fc.integer({ min: SLICE_IDS - 50, max: SLICE_IDS + 50 }));
  const round = fc.tuple(
    fc.array(fc.tuple(id, value), { maxLength: 60, size: 'max' }),
    fc.nat(99),
    fc.nat(40),
  );
  fc.assert(
    fc.property(fc.array(round, { minLength: 2, maxLength: 5 }), (rounds) => {
      const [column, everyone, plain] = [new NumberColumn(), new IdSet(), new Map()];
      for (const [writes, min, width] of rounds) {
        for (const [each, written] of writes) {
          column.set(each, written);
          everyone.add(each);
          plain.set(each, written);
        }
        const max = min + width;
        const expected = [...plain].filter(([, held]) => held >= min && held <= max);
        expect(new Selection(everyone).keepFigure(column, { min, max }).all().idsBetween()).toEqual(
          expected.map(([each]) => each).toSorted((a, b) => a - b),
        );
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a long sort lets other work run, and loses no one', async () => {
  const [column, everyone] = [new NumberColumn(), new IdSet()];
  for (const id of ids(12_000)) {
    column.set(id, 12_000 - id);
    everyone.add(id);
  }
  let otherWorkRan = false;
  setImmediate(() => (otherWorkRan = true));
  const places = await firstInOrder(new Selection(everyone), {
    by: column,
    descending: true,
    limit: 12_000,
  });
  expect(otherWorkRan).toBe(true);
  expect(places.map(({ id }) => id)).toEqual(ids(12_000));
});

test('a column of texts finds common and rare keys, before and after changes', () => {
  const column = new TextColumn();
  const held = [];
  const write = (id, keys) => column.set(id, joinKeys((held[id] = keys)));
  const keysFor = (n) => [[], ['Pune'], ['Pune', `lane ${n}`], [`village ${n % 300}`]][n % 4];
  // More distinct texts than two bytes can number.
  for (const id of ids(140_000)) write(id, keysFor(id));

  for (const changes of [0, 500, 2000]) {
    for (const n of ids(changes)) write(n * 71, keysFor(n + changes + 1));
    for (const asked of [
      ['Pune'],
      ['village 3', 'lane 139998'],
      ['Pune', 'village 7'],
      ['nowhere'],
    ]) {
      const expected = held.flatMap((keys, id) =>
        keys.some((key) => asked.includes(key)) ? id : [],
      );
      expect(new Selection(column.holding(asked)).all().idsBetween().join()).toBe(expected.join());
    }
  }
});

test('a column keeps its values on both sides of a gap in the ids, as it grows and widens', () => {
  const column = new NumberColumn();
  const written = [
    [5, 7],
    [4096, NONE],
    [100_000, 9],
    [100_001, 40_000],
    [300_000, 2 ** 41],
  ];
  const members = new IdSet();
  for (const [id, value] of written) {
    column.set(id, value);
    members.add(id);
  }
  expect(written.map(([id]) => [id, column.valueAt(id)])).toEqual(written);
  const selection = new Selection(members);
  selection.keepInRange(column, { max: 40_000 });
  expect(selection.all().idsBetween()).toEqual([5, 100_000, 100_001]);
});
