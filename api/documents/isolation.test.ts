import { spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createDecoder } from './decoder.ts';
import { neverEndingPdf, picture } from './testing/samples.ts';

// Node.js announces each process that it starts, so the tests can see them come and go.
let children = [];
const note = (message) => children.push(message.process);

const LONG = 100_000;
const photo = await picture(96, 120).png().toBuffer();
const eventually = (check) => expect.poll(check, { timeout: LONG });

beforeEach(() => subscribe('child_process', note));
afterEach(() => {
  unsubscribe('child_process', note);
  children = [];
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function start(options = {}) {
  const decoder = createDecoder({ concurrency: 1, timeoutMs: LONG, ...options });
  onTestFinished(() => decoder.close());
  return decoder;
}

/** Resolves once the latest process has been handed a file. */
async function untilWorking() {
  const send = vi.spyOn(children.at(-1), 'send');
  await vi.waitFor(() => expect(send).toHaveBeenCalled(), { timeout: LONG });
}

test('a line of biodatas takes no turn from a document, and yields the processor to it', async () => {
  const decoder = start();
  let finished = 0;
  for (const bytes of [neverEndingPdf(), neverEndingPdf()]) {
    decoder.biodata(bytes).catch(() => finished++);
  }
  await eventually(() => children.length).toBe(1);
  // Stopped, so that it holds its turn for as long as the document takes.
  children[0].kill('SIGSTOP');
  await decoder.document(photo, []);
  expect(finished).toBe(0);
  expect(getPriority(children[0].pid)).toBe(constants.priority.PRIORITY_LOW);
});

test('starts a process only for a plausible file, reuses it and ends it on closing', async () => {
  const decoder = start({ concurrency: 2 });
  await expect(decoder.photo(Buffer.from('<svg/>'))).rejects.toThrow('unsupportedType');
  expect(children).toHaveLength(0);

  await decoder.photo(photo);
  await expect(decoder.photo(photo.subarray(0, 60))).rejects.toThrow('corrupt');
  await decoder.photo(photo);
  await decoder.close();

  await expect(decoder.photo(photo)).rejects.toThrow('busy');
  expect(children.map((child) => child.signalCode)).toEqual(['SIGKILL']);
});

test('decodes at a lower priority than requests are served', async () => {
  await start().photo(photo);
  expect(getPriority(children[0].pid)).toBeGreaterThanOrEqual(10);
});

test('ends an idle process, and starts another when needed', async () => {
  const decoder = start({ idleMs: 1 });
  await decoder.photo(photo);
  await eventually(() => children[0].signalCode).toBe('SIGKILL');
  await expect(decoder.photo(photo)).resolves.toHaveProperty('card');
});

test('refuses files beyond the queue, and serves the rest within its concurrency', async () => {
  const decoder = start({ concurrency: 2, maxWaiting: 2 });
  const outcome = () =>
    decoder.photo(photo).then(
      () => 'done',
      (error) => error.reason,
    );
  const outcomes = await Promise.all(Array.from({ length: 6 }, outcome));
  expect(outcomes).toEqual(['done', 'done', 'done', 'done', 'busy', 'busy']);
  expect(await outcome()).toBe('done');
  expect(children).toHaveLength(2);
});

test('kills a never-ending PDF when its time is up, and serves the file behind it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const decoder = start();
  await decoder.photo(photo);
  const stuck = decoder.document(neverEndingPdf(), []).catch((error) => error.reason);
  const behind = decoder.photo(photo);
  await untilWorking();
  vi.advanceTimersByTime(LONG);

  expect(await stuck).toBe('tooSlow');
  await expect(behind).resolves.toHaveProperty('card');
  expect(children.map((child) => child.signalCode)).toEqual(['SIGKILL', null]);
});

test('kills a process that outgrows its memory', async () => {
  const decoder = start({ maxMemoryBytes: 250 * 1024 ** 2 });
  // A progressive JPEG is held whole while it is decoded: here, 294 MB.
  const options = { progressive: true, chromaSubsampling: '4:4:4' };
  const heavy = await picture(7000, 7000).jpeg(options).toBuffer();
  // Windows does not tell a parent that its child ended by a signal.
  const reason = process.platform === 'win32' ? 'corrupt' : 'tooSlow';
  await expect(decoder.document(heavy, [])).rejects.toThrow(reason);
  await expect(decoder.photo(photo)).resolves.toHaveProperty('card');
  expect(children).toHaveLength(2);
});

test('closing refuses the file in hand and those that wait', async () => {
  const decoder = start();
  await decoder.photo(photo);
  const files = [decoder.document(neverEndingPdf(), []), decoder.photo(photo)];
  const reasons = Promise.all(files.map((file) => file.catch((error) => error.reason)));
  await untilWorking();
  await decoder.close();
  expect(await reasons).toEqual(['busy', 'busy']);
});

test.runIf(process.platform !== 'win32')('outlives a signal meant for the server', async () => {
  const decoder = start();
  await decoder.photo(photo);
  for (const signal of ['SIGINT', 'SIGTERM']) children[0].kill(signal);
  await expect(decoder.photo(photo)).resolves.toHaveProperty('card');
  expect(children).toHaveLength(1);
});

const hasProc = process.platform === 'linux';

test.runIf(hasProc)("keeps the server's secrets from the process", async () => {
  vi.stubEnv('PHONEPE_CLIENT_SECRET', 'invented-secret');
  await start().photo(photo);
  expect(readFileSync(`/proc/${children[0].pid}/environ`, 'utf8')).not.toContain('invented');
});

test.runIf(hasProc)('a stuck process does not outlive a server that is killed', async () => {
  const script = `
    import { createDecoder } from './decoder.ts';
    import { neverEndingPdf, picture } from './testing/samples.ts';
    const decoder = createDecoder({ timeoutMs: 600_000, maxMemoryBytes: Infinity });
    await decoder.photo(await picture().png().toBuffer());
    decoder.document(neverEndingPdf(), []);
    setImmediate(() => console.log('stuck'));`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script];
  const server = spawn(process.execPath, flags, { cwd: new URL('.', import.meta.url) });
  onTestFinished(() => void server.kill('SIGKILL'));
  await once(server.stdout, 'data');

  // An ended process has no entry here, or an empty one until it is reaped.
  const isDecoding = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(`.ts\0${server.pid}\0`);
    } catch {
      return false;
    }
  };
  const pids = readdirSync('/proc').filter(isDecoding);
  expect(pids).toHaveLength(1);
  onTestFinished(() =>
    pids.filter(isDecoding).forEach((pid) => process.kill(Number(pid), 'SIGKILL')),
  );

  server.kill('SIGKILL');
  await eventually(() => isDecoding(pids[0])).toBe(false);
});
