import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEdits, mergeLists } from './merge-edits.ts';

const SETTINGS = { seed: 25, numRuns: 500 };
const ITEMS = ['a', 'b', 'c', 'd', 'e'];
const list = fc.shuffledSubarray(ITEMS);
const value = fc.constantFrom('x', 'y', 'z', null);
const record = fc.record({ a: value, b: value });
const versionsOf = (each) => fc.record({ seen: each, mine: each, theirs: each });

test('a field keeps whichever change was made, and collides only if both made one', () => {
  const property = fc.property(versionsOf(record), ({ seen, mine, theirs }) => {
    const { merged, collisions } = mergeEdits({
      seen: { group: seen },
      mine: { group: mine },
      theirs: { group: theirs },
    });
    for (const field of ['a', 'b']) {
      expect(merged.group[field]).toBe(mine[field] === seen[field] ? theirs[field] : mine[field]);
      const allDiffer = new Set([seen[field], mine[field], theirs[field]]).size === 3;
      expect(collisions.includes(`group.${field}`)).toBe(allDiffer);
    }
  });
  fc.assert(property, SETTINGS);
});

test('a list keeps every addition and every removal, and one side’s order', () => {
  const property = fc.property(versionsOf(list), ({ seen, mine, theirs }) => {
    const expected = ITEMS.filter((item) =>
      seen.includes(item)
        ? mine.includes(item) && theirs.includes(item)
        : mine.includes(item) || theirs.includes(item),
    );
    expect(
      mergeLists({ seen, mine, theirs }).sort((a: string, b: string) => a.localeCompare(b)),
    ).toEqual(expected);
    expect(mergeLists({ seen, mine, theirs: seen })).toEqual(mine);
    expect(mergeLists({ seen, mine: seen, theirs })).toEqual(theirs);
  });
  fc.assert(property, SETTINGS);
});
