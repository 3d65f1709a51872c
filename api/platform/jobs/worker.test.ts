import { expect, vi } from 'vitest';
import { HOUR } from '#shared/domain/calendar.ts';
import { test } from '#api/testing/site-per-test.ts';
import { transact } from '../db/transact.ts';
import { defineBatchedRoutine } from './batched-routine.ts';
import { defineJob } from './job.ts';
import { createWorker } from './worker.ts';

const rowsOf = (site, kind) => site.app.db('jobs').where({ kind });

test('a job commits with its change, or not at all', async ({ site }) => {
  const job = defineJob('test', async () => {});
  const failing = transact(site.app, async (tx) => {
    await job.enqueue(tx, 'a secret');
    throw new Error('The change failed');
  });
  await expect(failing).rejects.toThrow('The change failed');
  expect(await rowsOf(site, 'test')).toEqual([]);

  await job.enqueue(site.app, 'a secret');
  const [{ payload }] = await rowsOf(site, 'test');
  expect(Buffer.from(payload, 'base64').includes('a secret')).toBe(false);
});

test('several workers run each job once between them', async ({ site }) => {
  const ran = [];
  const job = defineJob('test', async (_app, index) => void ran.push(index));
  const all = Array.from({ length: 30 }, (_, index) => index);
  for (const index of all) await job.enqueue(site.app, index);
  const workers = await Promise.all([1, 2, 3].map(() => createWorker(site.app, [job])));
  await Promise.all(workers.map((worker) => worker.drain()));
  expect(ran.toSorted((a, b) => a - b)).toEqual(all);
  expect(await rowsOf(site, 'test')).toEqual([]);
});

test('a failing job backs off, and is kept when it is given up on', async ({ site }) => {
  let tries = 0;
  const job = defineJob('test', () => Promise.reject(new Error(`try ${++tries}`)));
  const worker = await createWorker(site.app, [job]);
  await job.enqueue(site.app, null);

  const seen = [];
  for (const wait of [0, 4999, 1, 9999, 1]) {
    site.passTime(wait);
    await worker.drain();
    seen.push(tries);
  }
  expect(seen).toEqual([1, 1, 2, 2, 3]);

  for (let hour = 0; hour < 90; hour++) {
    site.passTime(HOUR);
    await worker.drain();
  }
  expect(await rowsOf(site, 'test')).toMatchObject([
    { attempts: 80, lastError: 'Error: try 80', failedAt: expect.any(Number) },
  ]);
});

test("a dead server's job is taken up by another", async ({ site }) => {
  let started;
  const running = new Promise((resolve) => (started = resolve));
  const hangs = defineJob('test', () => new Promise(() => started()));
  await hangs.enqueue(site.app, null);
  void (await createWorker(site.app, [hangs])).drain();
  await running;

  let finished = 0;
  const survivor = await createWorker(site.app, [
    defineJob('test', async () => void (finished += 1)),
  ]);
  await survivor.drain();
  expect(finished).toBe(0);
  site.passTime(15_000);
  await survivor.drain();
  expect(finished).toBe(1);
});

function slowJob() {
  const job = { runs: 0, ...defineJob('test', () => new Promise(begin)) };
  function begin(resolve, reject) {
    Object.assign(job, { runs: job.runs + 1, resolve, reject });
  }
  return job;
}
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

test('a slow job stays with its server, even while that is stopping', async ({ site }) => {
  const job = slowJob();
  await job.enqueue(site.app, null);
  const [worker, other] = [
    await createWorker(site.app, [job]),
    await createWorker(site.app, [job]),
  ];
  worker.start();
  await eventually(() => expect(job.runs).toBe(1));
  const stopped = worker.stop();

  for (let round = 0; round < 2; round++) {
    site.passTime(10_000);
    const renewed = [{ runAt: site.app.now() + 15_000 }];
    await eventually(async () => expect(await rowsOf(site, 'test')).toMatchObject(renewed));
    await other.drain();
  }
  job.resolve();
  await stopped;
  expect([job.runs, await rowsOf(site, 'test')]).toEqual([1, []]);
});

test('a server that stalls does not start its own job again, until it is taken to hang', async ({
  site,
}) => {
  const job = slowJob();
  let laterRuns = 0;
  const later = defineJob('later', async () => void (laterRuns += 1));
  await job.enqueue(site.app, null);
  const worker = await createWorker(site.app, [job, later]);
  void worker.drain();
  await eventually(() => expect(job.runs).toBe(1));

  site.passTime(60_000);
  await later.enqueue(site.app, null);
  void worker.drain();
  await eventually(async () => expect(await rowsOf(site, 'later')).toEqual([]));
  expect([job.runs, laterRuns]).toEqual([1, 1]);

  site.passTime(HOUR);
  void worker.drain();
  await eventually(() => expect(job.runs).toBe(2));
});

test('a server that has lost its lease leaves the job to the one that has it', async ({ site }) => {
  const [stalled, successor] = [slowJob(), slowJob()];
  await stalled.enqueue(site.app, null);
  const first = await createWorker(site.app, [stalled]);
  void first.drain();
  await eventually(() => expect(stalled.runs).toBe(1));
  site.passTime(15_000);
  const drained = (await createWorker(site.app, [successor])).drain();
  await eventually(() => expect(successor.runs).toBe(1));

  const leased = await rowsOf(site, 'test');
  stalled.reject(new Error('Too late'));
  await first.stop();
  expect(await rowsOf(site, 'test')).toEqual(leased);
  successor.resolve();
  await drained;
});

test('a routine runs once a period, however many servers start', async ({ site }) => {
  let runs = 0;
  const routine = defineBatchedRoutine('test', HOUR, async () => void (runs += 1));
  await (await createWorker(site.app, [routine])).drain();
  const restarted = await createWorker(site.app, [routine]);
  await restarted.drain();
  expect(runs).toBe(1);
  site.passTime(HOUR);
  await restarted.drain();
  expect(runs).toBe(2);
});
