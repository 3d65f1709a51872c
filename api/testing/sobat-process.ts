import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Environment } from '#api/platform/config/reader.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/api/sobat.js', import.meta.url));

/** What Node.js itself needs. The rest is left out, so that no real setting reaches a test. */
const SYSTEM = /^(PATH|HOME|USERPROFILE|SYSTEMROOT|TMP|TEMP|TMPDIR|LANG|TZ|NODE_COMPILE_CACHE)$/i;

/** The built `sobat` command, run in an empty folder of its own. */
export async function createSobat(settings: Environment = {}, program = PROGRAM) {
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-run-'));
  const system = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => SYSTEM.test(name)),
  );
  const stoppers: (() => Promise<unknown>)[] = [];

  function launch(args: string[], env: Environment = {}, input = '') {
    const child = spawn(process.execPath, [program, ...args], {
      cwd: folder,
      env: { ...system, PORT: '0', ...settings, ...env },
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
    child.stdin.on('error', () => {}).end(input);
    const ended = once(child, 'close').then(([code]) => ({
      code: code as number | null,
      ...output,
    }));
    const stop = (signal?: NodeJS.Signals) => {
      child.kill(signal);
      return ended;
    };
    stoppers.push(stop);
    return { child, output, ended, stop };
  }

  return {
    folder,
    launch,
    /** Runs a command to its end. */
    run: (args: string[], env: Environment = {}, input?: string) => launch(args, env, input).ended,

    /** Starts `demo` or `serve`, and answers once it is ready. */
    async start(args: string[], env: Environment = {}) {
      const { child, output, ended, stop } = launch(args, env);
      const url = await new Promise<string>((ready, failed) => {
        child.stdout.on('data', () => {
          const address = /(?:Portal +|"url":")(http:\/\/[\w.:]+)["\n]/.exec(output.stdout)?.[1];
          if (address) ready(address);
        });
        void ended.then(({ stderr }) => failed(new Error(`sobat stopped: ${stderr}`)));
      });
      return { url, pid: child.pid, output, ended, stop };
    },

    /** Stops whatever still runs, and removes the folder. */
    async close() {
      await Promise.all(stoppers.map((stop) => stop()));
      await rm(folder, { recursive: true, force: true });
    },
  };
}
