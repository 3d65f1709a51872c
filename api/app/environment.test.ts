import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readEnvironment } from './environment.ts';

const TEXT = 'SITE_NAME=सोबत\nFEE_RUPEES=501\nTZ=Asia/Kolkata\n';

test.each([
  ['plainly', Buffer.from(TEXT)],
  ['by Notepad', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
  ['by PowerShell', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['with bare carriage returns', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['in small letters', Buffer.from(TEXT.toLowerCase())],
])('a settings file saved %s is read, and the environment wins over it', async (_how, bytes) => {
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-env-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(path.join(folder, '.env'), bytes);
  expect(readEnvironment(path.join(folder, '.env'))).toMatchObject({
    SITE_NAME: 'सोबत',
    FEE_RUPEES: '501',
    TZ: 'America/Los_Angeles',
  });
});
