import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test, vi } from 'vitest';
import { csvStream } from './csv.ts';
import type { Sheet } from './sheet.ts';
import { xlsxStream } from './xlsx.ts';

const sheetOf = (batches): Sheet => ({
  name: 'Members',
  columns: [{ heading: 'Text', kind: 'text', width: 10 }],
  batches,
});

const FORMULAS = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '＝1', '＋1', '－1', '＠A1'];

test('CSV defuses every way of starting a formula, and keeps an empty row', async () => {
  const file = await buffer(
    csvStream(sheetOf([[...FORMULAS, 'a;=1', null].map((text) => [text])])),
  );
  expect(parse(file, { bom: true, skip_empty_lines: true }).flat()).toEqual([
    'Text',
    ...FORMULAS.map((text) => `'${text}`),
    'a;=1',
    '',
  ]);
});

test('a workbook with no rows still has its headings', async () => {
  expect(await readSheet(await buffer(xlsxStream(sheetOf([]))))).toEqual([['Text']]);
});

describe.each([
  ['CSV', csvStream, (file) => parse(file, { bom: true })],
  ['XLSX', xlsxStream, readSheet],
])('%s', (_, streamOf, read) => {
  const BATCHES = 300;

  /** Random text, so that compression cannot shrink it to fit in the buffers. */
  function longSource() {
    const source = { pulled: 0, closed: false, batches: batches() };
    async function* batches() {
      try {
        while (++source.pulled < BATCHES)
          yield Array.from({ length: 500 }, () => [crypto.randomUUID()]);
      } finally {
        source.closed = true;
      }
    }
    return source;
  }

  test('fetches rows no faster than the file is read, and no more once the reader has gone', async () => {
    const source = longSource();
    const file = streamOf(sheetOf(source.batches));
    await vi.waitUntil(() => file.read() && source.pulled > 0, { timeout: 20_000 });
    for (let turn = 0; turn < 10 * BATCHES; turn++) await nextTurn();
    expect(source.pulled).toBeLessThan(BATCHES / 2);

    file.destroy();
    await vi.waitUntil(() => source.closed, { timeout: 20_000 });
    expect(source.pulled).toBeLessThan(BATCHES / 2);
  });

  test('is whole for a reader that keeps it waiting', async () => {
    const batches = Array.from({ length: 20 }, () =>
      Array.from({ length: 500 }, () => [crypto.randomUUID()]),
    );
    const parts = [];
    for await (const part of streamOf(sheetOf(batches))) parts.push(await nextTurn(part));
    expect(await read(Buffer.concat(parts))).toEqual([['Text'], ...batches.flat()]);
  });

  test('fails, rather than ends, when the rows fail', async () => {
    async function* failing() {
      yield [['first']];
      throw new Error('The database went away');
    }
    await expect(buffer(streamOf(sheetOf(failing())))).rejects.toThrow('The database went away');
  });
});
