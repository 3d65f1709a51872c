import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { expect, test } from 'vitest';

const LOG_ON_AND_ON = `
  import { setImmediate } from 'node:timers/promises';
  import { createLog } from '#api/platform/log.ts';
  const log = createLog('info');
  for (let line = 0; line < 50; line++) await setImmediate(log.info('x'.repeat(1000)));
  process.exitCode = 42;
`;

const logTo = (stdout) =>
  spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', LOG_ON_AND_ON], {
    stdio: ['ignore', stdout, 'inherit'],
  });

test('a log whose reader has gone does not end the process', async () => {
  const child = logTo('pipe');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([42, null]);
});

test.runIf(existsSync('/dev/full'))('nor does a log on a full disk', async () => {
  const full = openSync('/dev/full', 'w');
  const child = logTo(full);
  closeSync(full);
  expect(await once(child, 'exit')).toEqual([42, null]);
});
