// The time and memory that a register takes: through the console's calls with a photo for each row,
// and through the command with ten times the rows. `--rows 60` makes both smaller.
import { execFile } from 'node:child_process';
import { openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { readJson } from '#shared/contracts/client.ts';
import type { Path } from '#shared/contracts/table.ts';
import { describedFile, matchFolder, sendPhotos } from '#shared/domain/photo-folder.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { createCaller } from '#api/testing/caller.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { writePhotos, writeRegister } from './import/invent.ts';

const { values } = parseArgs({ options: { rows: { type: 'string', default: '3000' } } });
const ROWS = Number(values.rows);
/** An owner has fifteen minutes for everything. */
const MOST_SECONDS = 15 * 60;

const figures: { step: string; count: number; seconds: number; peakMb: number }[] = [];

/** The resident size of a process and its children, which read the workbook and decode the photos. */
async function megabytesOf(pid: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout.split('\n').map((line) => line.trim().split(/ +/).map(Number));
  const own = processes.filter(([id, parent]) => id === pid || parent === pid);
  return Math.round(own.reduce((sum, [, , kibibytes = 0]) => sum + kibibytes * 1024, 0) / 1e6);
}

/** `work` gives how many people or photos it dealt with, which must be `count`. */
async function measure(
  step: string,
  pid: number | undefined,
  count: number,
  work: Promise<number>,
) {
  const started = performance.now();
  const timed = work.then((done) => ({ done, ms: performance.now() - started }));
  for (let peakMb = 0; ;) {
    const [megabytes, end] = await Promise.all([
      megabytesOf(pid),
      Promise.race([timed, sleep(200)]),
    ]);
    peakMb = Math.max(peakMb, megabytes);
    if (!end) continue;
    if (end.done !== count) throw new Error(`${step}: ${end.done} of ${count}.`);
    return void figures.push({ step, count, seconds: Math.round(end.ms / 100) / 10, peakMb });
  }
}

async function throughConsole(sobat: Awaited<ReturnType<typeof createSobat>>) {
  const inFolder = (...names: string[]) => path.join(sobat.folder, ...names);
  for (const edition of [0, 1]) await writeRegister(inFolder(`${edition}.xlsx`), ROWS, edition);
  await writePhotos(inFolder('photos'), ROWS);
  const { url, pid, stop } = await sobat.start(['demo', '--members', '20']);
  const login = { mobileNumber: DEMO_LOGINS.owner, password: DEMO_PASSWORD };
  const owner = createCaller(url, (await createCaller(url).must('/admin/login', login)).token);

  async function upload<P extends Path>(call: P, file: string, fields: object = {}) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.set(name, String(value));
    body.set('file', await openAsBlob(inFolder(file)), 'upload');
    return readJson<P>(await owner.request(`/api${call}`, { method: 'POST', body }));
  }

  async function addPhotos() {
    const files = await Promise.all(
      (await readdir(inFolder('photos'))).map(async (name) => ({
        path: `photos/${name}`,
        size: (await stat(inFolder('photos', name))).size,
        read: () => openAsBlob(inFolder('photos', name)),
      })),
    );
    const photos = await matchFolder(
      files,
      async (some) => (await owner.must('/admin/import/photos/match', { files: some })).matches,
    );
    await sendPhotos(
      photos,
      (file, userId) =>
        upload('/admin/import/photos/add', file.path, { ...describedFile(file), userId }),
      () => {},
    );
    return (wanted: string) => photos.filter(({ outcome }) => outcome === wanted).length;
  }

  async function listEveryone(importId: string | null) {
    const request = {
      filters: { fromImport: importId },
      consent: 'paper',
      documentSeen: 'aadhaar',
    } as const;
    let listed = 0;
    for (let after: number | null = 0; after !== null;) {
      const done: { listed: number; next: number | null } = await owner.must('/admin/users/list', {
        ...request,
        after,
      });
      listed += done.listed;
      after = done.next;
    }
    return listed;
  }

  const step = (name: string, work: Promise<number>, count = ROWS) =>
    measure(name, pid, count, work);
  await step(
    'dry run',
    upload('/admin/import/check', '0.xlsx').then(({ added }) => added),
  );
  const run = upload('/admin/import/run', '0.xlsx');
  await step(
    'import',
    run.then(({ added }) => added),
  );
  await step(
    'photos',
    addPhotos().then((count) => count('added')),
  );
  await step('list everyone', listEveryone((await run).importId));
  const ownersSeconds = figures.reduce((sum, { seconds }) => sum + seconds, 0);
  await step(
    'the same photos again',
    addPhotos().then((count) => count('already')),
  );
  const update = upload('/admin/import/run', '1.xlsx', { update: 'yes' });
  await step(
    'update',
    update.then(({ updated }) => updated),
    Math.ceil(ROWS / 10),
  );
  await stop();
  return ownersSeconds;
}

async function throughCommand(sobat: Awaited<ReturnType<typeof createSobat>>) {
  await writeRegister(path.join(sobat.folder, 'large.xlsx'), ROWS * 10, 0);
  const { child, ended } = sobat.launch(['import', 'large.xlsx'], { SECRET_KEY: newSecretKey() });
  const added = ended.then(({ stdout, stderr }) => {
    if (stderr) throw new Error(stderr);
    return Number(/^Added: (\d+)/m.exec(stdout)?.[1]);
  });
  await measure('sobat import, ten times the rows', child.pid, ROWS * 10, added);
}

const [served, command] = [await createSobat(), await createSobat()];
try {
  const seconds = await throughConsole(served);
  await throughCommand(command);
  console.table(figures);
  if (seconds > MOST_SECONDS) {
    console.error('Missed: the import, its photos and the listing take under fifteen minutes.');
    process.exitCode = 1;
  }
} finally {
  await Promise.all([served.close(), command.close()]);
}
