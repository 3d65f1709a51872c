import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** What Node.js itself needs. The rest is left out, so that no real setting reaches the server. */
const SYSTEM = /^(PATH|HOME|USERPROFILE|SYSTEMROOT|TMP|TEMP|TMPDIR|LANG|TZ)$/i;

/** Starts a Node.js server, and answers once it has logged its `url`. The rest of its log is dropped. */
export async function launch(args: string[], cwd: string, settings: Record<string, string>) {
  const system = Object.entries(process.env).filter(([name]) => SYSTEM.test(name));
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...Object.fromEntries(system), PORT: '0', ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'close');
  const errors: string[] = [];
  createInterface(child.stderr).on('line', (line) => errors.push(line));

  const url = await new Promise<string>((ready, failed) => {
    let log = '';
    child.stdout.setEncoding('utf8').on('data', function look(text: string) {
      const address = /"url":"(http:[^"]+)"/.exec((log += text))?.[1];
      if (!address) return;
      child.stdout.off('data', look).resume();
      ready(address);
    });
    closed.then(() => failed(new Error(`The server stopped: ${errors.join('\n')}`)), failed);
  });

  return {
    url,
    startSeconds: (performance.now() - started) / 1000,
    /** The lines of its standard error so far. */
    errors,
    async stop() {
      child.kill();
      await closed;
    },
  };
}
