import { fork, type ForkOptions } from 'node:child_process';
import { setPriority } from 'node:os';
import { dirname, extname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** At 10, Linux still lets a child's many threads hold up a request. Windows reads both as "below normal". */
const NEARLY_LOWEST = 18;

/**
 * Starts one of our programs at a low priority, so that its work does not slow requests. It lies
 * beside the module at `moduleUrl`: as TypeScript in the source, and as JavaScript in the build.
 */
export function forkProgram(
  moduleUrl: string,
  name: string,
  {
    args = [],
    execArgv = [],
    env = {},
    priority = NEARLY_LOWEST,
    ...options
  }: ForkOptions & { args?: string[]; priority?: number } = {},
) {
  const here = fileURLToPath(moduleUrl);
  const child = fork(`${name}${extname(here)}`, args, {
    cwd: dirname(here),
    execArgv: [...execArgv, ...(extname(here) === '.ts' ? ['--import', 'tsx'] : [])],
    // It gets none of the server's secrets, and cannot write what it is given to a log.
    env,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    ...options,
  });
  try {
    if (child.pid !== undefined) setPriority(child.pid, priority);
  } catch {
    // The process has ended already, or the server itself runs lower than that.
  }
  return child;
}
