// Each file in examples/ is an invented biodata, a line of equals signs, and all that must be read
// from it. A question mark before a field says that it is unsure.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesOfText } from './line.ts';
import { looksLikeBiodata } from './looks-like-biodata.ts';
import { read } from './test-helpers.ts';

const FOLDER = new URL('examples/', import.meta.url);

test.for(readdirSync(FOLDER))('%s', (file) => {
  const [text, answers] = readFileSync(new URL(file, FOLDER), 'utf8').split(/^={10}\n/m);
  const pictured = file.startsWith('pictured') ? { doubtful: [] } : undefined;
  const { values, mobileNumbers, unsure, unread, sources } = read(text!, pictured);
  const found = { ...values, ...(mobileNumbers.length > 0 && { mobileNumbers }) };

  expect([
    ...Object.entries(found).map(
      ([field, value]) => `${unsure.includes(field) ? '?' : ''}${field}: ${String(value)}`,
    ),
    ...unread.map((line) => `unread: ${line}`),
  ]).toEqual(answers!.trimEnd().split('\n'));
  expect(sources).toHaveLength(Object.keys(found).length);
  expect(pictured ?? looksLikeBiodata(linesOfText(text!))).toBeTruthy();
});
