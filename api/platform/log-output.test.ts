import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';

const LOG_ON_AND_ON = `
  import { setImmediate } from 'node:timers/promises';
  import { createLog } from '#api/platform/log.ts';
  const log = createLog('info');
  for (let line = 0; line < 50; line++) await setImmediate(log.info('x'.repeat(1000)));
  process.exitCode = 42;
`;

const logTo = (stdout, program = LOG_ON_AND_ON) =>
  spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
    stdio: ['ignore', stdout, 'ignore'],
  });

test.each(['process.exit(1)', 'throw new Error()'])('the last line outlives %s', async (end) => {
  const child = logTo(
    'pipe',
    `import { createLog } from '#api/platform/log.ts';
    createLog('info').error('last words');
    ${end}`,
  );
  expect(JSON.parse(await text(child.stdout))).toMatchObject({ msg: 'last words' });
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
