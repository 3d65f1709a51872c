import { MINUTE } from '#shared/domain/calendar.ts';
import { forkProgram } from '#api/processes/fork-program.ts';
import type { SheetJob, SheetReply, SheetResult, SheetTask } from './sheet-process.ts';
import { UnusableFile } from './sheets/unusable-file.ts';

const HEAP_MEGABYTES = 512;
const MOST_WAITING = 4;

function forkAndRead<Task extends SheetTask>(job: SheetJob<Task>) {
  const child = forkProgram(import.meta.url, 'sheet-process', {
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    timeout: 2 * MINUTE,
    killSignal: 'SIGKILL',
  });
  return new Promise<SheetResult<Task>>((resolve, reject) => {
    child.once('message', (reply: SheetReply<Task>) => {
      if ('result' in reply) resolve(reply.result);
      else if ('fault' in reply) reject(new Error(`Reading a spreadsheet failed:\n${reply.fault}`));
      else reject(new UnusableFile(reply.refusal.reason, reply.refusal.values));
    });
    // Node.js ends with 1 when it cannot load the program. Anything else is time or memory run out.
    child.once('exit', (code) =>
      reject(
        code === 1
          ? new Error('The spreadsheet reader did not run.')
          : new UnusableFile('tooHeavy'),
      ),
    );
    child.on('error', reject);
    child.send(job);
  }).finally(() => child.kill('SIGKILL'));
}

let queue: Promise<unknown> = Promise.resolve();
let queued = 0;

/** Reads one file at a time in a child process, so that none can stall or exhaust the server. */
export function readInChildProcess<Task extends SheetTask>(
  job: SheetJob<Task>,
): Promise<SheetResult<Task>> {
  if (queued > MOST_WAITING) throw new UnusableFile('busy');
  queued += 1;
  const read = queue.then(() => forkAndRead(job)).finally(() => (queued -= 1));
  queue = read.then(
    () => undefined,
    () => undefined,
  );
  return read;
}
