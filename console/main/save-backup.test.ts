import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptedServer, temporaryFolder } from './testing/helpers.ts';
import { startShell } from './testing/test-shell.ts';

test('a backup goes from the server to the disk, whole or not at all', async () => {
  const server = await scriptedServer({
    '/api/admin/backups/download?ticket=a%2Bb': (response) => response.end('sealed'),
  });
  const folder = await temporaryFolder();
  const app = await startShell(await temporaryFolder(), {
    askWhereToSave: async () => join(folder, 'kept.backup'),
  });
  await app.ask('chooseServer', server.url);
  await app.post('/api/admin/login');
  const backup = { name: 'nightly.backup', ticket: 'a+b', bytes: 6 };

  await expect(app.ask('saveBackup', { ...backup, name: 'a.exe' })).rejects.toThrow('not valid');
  await expect(app.ask('saveBackup', { ...backup, bytes: 7 })).rejects.toThrow('arrive whole');
  expect(await readdir(folder)).toEqual([]);
  expect(await app.ask('saveBackup', backup)).toBe(true);
  expect(await readFile(join(folder, 'kept.backup'), 'utf8')).toBe('sealed');
  expect(server.requests.at(-1)).toMatchObject({
    url: '/api/admin/backups/download?ticket=a%2Bb',
    headers: { authorization: expect.stringMatching(/^Bearer /) },
  });
});
