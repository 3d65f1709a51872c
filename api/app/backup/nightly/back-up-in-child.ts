import { fork } from 'node:child_process';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HOUR } from '#shared/domain/calendar.ts';
import type { BackupOrder, BackupOutcome } from './make-backup.ts';

// TypeScript when run from source; in the build, JavaScript beside this file's chunk.
const HERE = fileURLToPath(import.meta.url);

/** Settles once the process has ended. `signal` ends it early. */
export function backUpInChild(order: BackupOrder, signal: AbortSignal): Promise<BackupOutcome> {
  const child = fork(join(dirname(HERE), `backup-process${extname(HERE)}`), {
    execArgv: extname(HERE) === '.ts' ? ['--import', 'tsx'] : [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    serialization: 'advanced',
    timeout: 20 * HOUR,
    signal,
  });
  return new Promise((resolve) => {
    let outcome: BackupOutcome = { cause: 'other', message: 'Its process ended early.' };
    // The child ends itself. After `disconnect` here, Node.js 26 would never emit `close`, and
    // the timeout's timer would keep a stopped server alive.
    child.once('message', (answer: BackupOutcome) => (outcome = answer));
    child.once('close', () => resolve(outcome));
    child.on('error', ({ message }) => {
      if (child.pid === undefined) resolve({ cause: 'other', message });
    });
    if (child.connected) child.send(order);
  });
}
