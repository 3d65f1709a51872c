import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELDS, valueIn } from '#shared/profile/fields.ts';
import { readField } from '../answers/read-field.ts';
import { linesOfText } from './line.ts';
import { looksLikeBiodata } from './looks-like-biodata.ts';
import { readBiodata } from './read-biodata.ts';
import { LONGEST_ROW, rowsOf } from './rows.ts';
import { read, TODAY } from './test-helpers.ts';

const FOLDER = new URL('examples/', import.meta.url);
const LINES = readdirSync(FOLDER).flatMap((file) =>
  readFileSync(new URL(file, FOLDER), 'utf8').split('==========')[0]!.split('\n'),
);

/** Real lines and words, cut up and mixed with separators and anything else. */
const piece = fc.oneof(
  fc.constantFrom(...LINES).map((line) => `${line}\n`),
  fc.constantFrom(...LINES.flatMap((line) => line.split(/(?<=\s)/))),
  fc.constantFrom(...':\t\n-,./()|0 '.split(''), 'constructor', '__proto__', '\u200d', 'ं'),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const textOf = (maxLength: number) =>
  fc.array(piece, { minLength: 1, maxLength, size: 'max' }).map((pieces) => pieces.join(''));

test('any text gives only values that their fields accept as they are, each with its line', () => {
  fc.assert(
    fc.property(textOf(30), fc.boolean(), (text, isPictured) => {
      const pictured = isPictured ? { doubtful: [] } : undefined;
      const lines = linesOfText(text).map((line) => ({ ...line, pictured }));
      const { details, unsure, sources } = readBiodata(lines, { today: TODAY });
      looksLikeBiodata(lines);
      const paths = sources.filter(({ line }) => line).map(({ path }) => path);
      expect(paths).toEqual(expect.arrayContaining(unsure));
      for (const { group, name } of FIELDS) {
        const value = valueIn(details, name);
        if (value === undefined) continue;
        const country = details.addressDetails?.country ?? undefined;
        expect(readField(name, String(value), country), name).toEqual({ value });
        expect(paths).toContain(`${group}.${name}`);
      }
    }),
    { seed: 17, numRuns: 300 },
  );
});

/** Nearly all of the reader's work is done by patterns, so their runs are its steps. */
function stepsToRead(text: string): number {
  const { exec } = Object.getOwnPropertyDescriptors(RegExp.prototype);
  let steps = 0;
  RegExp.prototype.exec = function (subject) {
    steps++;
    return exec.value!.call(this, subject);
  };
  try {
    read(text);
  } finally {
    Object.defineProperty(RegExp.prototype, 'exec', exec);
  }
  return steps;
}

test('three times the text takes about three times the steps, on many lines or on one', () => {
  fc.assert(
    fc.property(textOf(4), fc.boolean(), (some, isOneLine) => {
      const unit = isOneLine ? `${some.replace(/\s/g, ' ')} ` : `${some}\n`;
      const text = unit.repeat(Math.ceil((3 * LONGEST_ROW) / unit.length));
      read(text);
      // Steps that grew with the square of the length would be nine times as many.
      expect(stepsToRead(text.repeat(3))).toBeLessThan(4.5 * stepsToRead(text));
    }),
    { seed: 17, numRuns: 12 },
  );
});

test('a line of any length is cut into short rows, and nothing of it is lost', () => {
  const text = 'lorem ipsum '.repeat(5000) + 'x'.repeat(5000);
  const lengths = rowsOf(linesOfText(text)).map((row) => row.text.length);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(LONGEST_ROW);
  expect(read(text).unread.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
});
