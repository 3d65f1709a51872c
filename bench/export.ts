// How much exporting a long list raises the built server's memory. Each case has a fresh process,
// and its figure is the highest resident size ever reached, less the size just before the export.
import { readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { EXPORT_COLUMNS } from '#shared/profile/export-columns.ts';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { createCaller } from '#api/testing/caller.ts';
import { createSobat } from '#api/testing/sobat-process.ts';

const ROWS = 100_000;
const MOST_MB = 100;
const OWNER = { mobileNumber: '9000000001', password: DEMO_PASSWORD };
const DEMO = ['demo', '--members', String(ROWS)];

const CASES = [
  { format: 'csv', stallSeconds: 0 },
  { format: 'xlsx', stallSeconds: 0 },
  { format: 'csv', stallSeconds: 10 },
  { format: 'xlsx', stallSeconds: 10 },
];

const PROBE = `setInterval(() => {
  console.error('memory', process.memoryUsage.rss(), process.resourceUsage().maxRSS * 1024);
}, 200).unref()`;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

async function memoryOf(output: { stderr: string }) {
  const from = output.stderr.length;
  for (;;) {
    await sleep(200);
    const [, now, peak] = /memory (\d+) (\d+)\n/.exec(output.stderr.slice(from)) ?? [];
    if (peak) return { now: Number(now), peak: Number(peak) };
  }
}

const sobat = await createSobat();

async function measure({ format, stallSeconds }: (typeof CASES)[number]) {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PROBE)}`;
  const { url, output, stop } = await sobat.start(DEMO, { NODE_OPTIONS });
  const { token } = await createCaller(url).must('/admin/login', OWNER);
  const owner = createCaller(url, token);
  const { total } = await owner.must('/admin/users');
  const before = await memoryOf(output);

  const started = performance.now();
  const response = await owner.request('/api/admin/users/export', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ format, columns: EXPORT_COLUMNS }),
  });
  await sleep(stallSeconds * 1000);
  const file = path.join(sobat.folder, `${stallSeconds}.${format}`);
  await writeFile(file, (response.body ?? []) as AsyncIterable<Uint8Array>);
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  const after = await memoryOf(output);
  await stop();

  return {
    format,
    stallSeconds,
    file,
    rows: total,
    seconds,
    fileMb: megabytes((await stat(file)).size),
    beforeMb: megabytes(before.now),
    riseMb: megabytes(after.peak - before.now),
  };
}

try {
  // Seeding has its own process, so that its memory counts for nothing.
  await (await sobat.start(DEMO)).stop();
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const one of CASES) results.push(await measure(one));
  // Only now: on Linux a child's highest resident size starts at its parent's, so this process must
  // stay small until the last server has been measured.
  for (const { format, file, rows } of results) {
    const bytes = await readFile(file);
    const read =
      (format === 'csv' ? parse(bytes, { bom: true }) : await readSheet(bytes)).length - 1;
    if (read !== rows || read < ROWS) throw new Error(`${file} has ${read} of ${rows} rows.`);
  }
  console.table(results.map(({ file: _file, ...figures }) => figures));
  if (!results.every(({ riseMb }) => riseMb < MOST_MB)) {
    console.error(`Missed: an export raises the server's memory by under ${MOST_MB} MB.`);
    process.exitCode = 1;
  }
} finally {
  await sobat.close();
}
