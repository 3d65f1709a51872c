import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

// Source text, so that the build needs no further entry file.
const WATCH = `
  const { parentPid, maxBytes } = require('node:worker_threads').workerData;
  setInterval(() => {
    if (process.ppid !== parentPid || process.memoryUsage.rss() > maxBytes) {
      process.kill(process.pid, 'SIGKILL');
    }
  }, 50);
`;

/**
 * Kills this process once it outgrows its memory or loses its parent. It watches from a thread
 * of its own, since a hostile file can keep the main one busy for ever. On Windows, where the
 * parent's id never changes, Node.js itself ends a child along with its parent.
 */
export async function startWatchdog(limits: { parentPid: number; maxBytes: number }) {
  const worker = new Worker(WATCH, { eval: true, workerData: limits, execArgv: [] });
  await once(worker, 'online');
  worker.unref();
}
