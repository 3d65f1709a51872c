import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const NEVER = 2 ** 32 - 1;

// Source text, so that the build needs no further entry file.
const WATCH = `
  const { parentPid, maxBytes, deadline } = require('node:worker_threads').workerData;
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    const isOverTime = (user + system) / 1000 > Atomics.load(deadline, 0);
    if (isOverTime || process.ppid !== parentPid || process.memoryUsage.rss() > maxBytes) {
      process.kill(process.pid, 'SIGKILL');
    }
  }, 50);
`;

/**
 * Kills this process once it outgrows its memory, uses up its processor time or loses its parent.
 * It watches from a thread of its own, since a hostile file can keep the main one busy for ever.
 * On Windows, where the parent's id never changes, Node.js itself ends a child along with its parent.
 */
export async function startWatchdog(limits: { parentPid: number; maxBytes: number }) {
  // In milliseconds of processor time since the process began.
  const deadline = new Uint32Array(new SharedArrayBuffer(4)).fill(NEVER);
  const worker = new Worker(WATCH, {
    eval: true,
    workerData: { ...limits, deadline },
    execArgv: [],
  });
  await once(worker, 'online');
  worker.unref();
  return {
    /** Sets how much processor time the process has left. */
    allow(seconds: number) {
      const { user, system } = process.cpuUsage();
      Atomics.store(deadline, 0, Math.min(NEVER, (user + system) / 1000 + seconds * 1000));
    },
    extend: (seconds: number) => void Atomics.add(deadline, 0, seconds * 1000),
  };
}
