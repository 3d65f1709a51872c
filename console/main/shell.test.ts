import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { temporaryFolder } from './testing/helpers.ts';
import { startShell } from './testing/test-shell.ts';

const start = async (changes = {}) => startShell(await temporaryFolder(), changes);
const bytes = new TextEncoder().encode('नाव,मोबाइल').buffer;
const menuItems = (app) => app.shown.menu.flatMap((menu) => [menu, ...menu.submenu]);

describe('messages from the page', () => {
  test.each([
    null,
    { url: 'https://console/admin', parent: null },
    { url: 'app://other/admin', parent: null },
    { url: 'app://console/api/files/a', parent: null },
    { url: 'about:blank', parent: null },
    { url: 'app://console/admin', parent: {} },
  ])('are refused from %j', async (sender) => {
    const app = await start();
    await expect(app.answer('checkConnection', sender)).rejects.toThrow('did not come from');
  });

  test.each([
    ['checkConnection', {}],
    ['chooseServer', undefined],
    ['chooseServer', 3000],
    ['chooseServer', 'a'.repeat(2001)],
    ['setLanguage', 'fr'],
    ['announceWork', { queue: 'profiles', waiting: '3' }],
    ['announceWork', { queue: 'constructor', waiting: 3 }],
    ['saveFile', null],
    ['saveFile', { name: 'list.csv', bytes: 'text' }],
    ['saveFile', { name: '../list.csv', bytes }],
    ['saveFile', { name: 'C:\\list.csv', bytes }],
    ['saveFile', { name: 'list.csv.exe', bytes }],
  ])('are refused on %s in a wrong shape (%#)', async (channel, payload) => {
    await expect((await start()).ask(channel, payload)).rejects.toThrow('payload is not valid');
  });
});

describe('saving a file', () => {
  test('explains a failure and asks again', async () => {
    const folder = await temporaryFolder();
    const places = [join(folder, 'missing', 'यादी.csv'), join(folder, 'यादी.csv')];
    const app = await start({ askWhereToSave: async () => places.shift() });
    expect(await app.ask('saveFile', { name: 'यादी.csv', bytes })).toBe(true);
    expect(app.shown.messages).toMatchObject([{ message: 'यादी.csv could not be saved' }]);
    expect(await readdir(folder)).toEqual(['यादी.csv']);
    expect(await readFile(join(folder, 'यादी.csv'), 'utf8')).toBe('नाव,मोबाइल');
  });

  test("takes a held record's archive", async () => {
    const folder = await temporaryFolder();
    const name = 'SB100001-2027-03-10.zip';
    const app = await start({ askWhereToSave: async () => join(folder, name) });
    expect(await app.ask('saveFile', { name, bytes })).toBe(true);
    expect(await readdir(folder)).toEqual([name]);
  });

  test('writes nothing when cancelled', async () => {
    const folder = await temporaryFolder();
    const app = await startShell(folder, { askWhereToSave: async () => undefined });
    expect(await app.ask('saveFile', { name: 'list.xlsx', bytes })).toBe(false);
    expect(await readdir(folder)).toEqual([]);
  });
});

describe.each(['win32', 'darwin'])('the menu on %s', (platform) => {
  test.each(['hi', 'mr'])('is wholly in %s once the page is', async (language) => {
    const app = await start({ platform });
    await app.ask('setLanguage', language);
    for (const { label } of menuItems(app).filter(({ type }) => type !== 'separator')) {
      expect(label).toMatch(/^[^a-z]+$/i);
    }
  });

  test('opens pages, locks and changes the server', async () => {
    const app = await start({ platform });
    for (const name of ['Review', 'Lock', 'Change server…']) {
      const item = menuItems(app).find(({ label }) => label === name);
      item.click();
    }
    expect(app.shown.commands).toEqual([
      { type: 'open', page: 'review' },
      { type: 'lock' },
      { type: 'changeServer' },
    ]);
  });
});

test('new work is announced in the background only, once in a while, and opens its queue', async () => {
  let inFront = true;
  const app = await start({ isInFront: () => inFront });
  await app.ask('announceWork', { queue: 'profiles', waiting: 1 });
  inFront = false;
  await app.ask('announceWork', { queue: 'profiles', waiting: 2 });
  await app.ask('announceWork', { queue: 'profiles', waiting: 3 });
  await app.ask('announceWork', { queue: 'reports', waiting: 1 });
  await app.ask('announceWork', { queue: 'complaints', waiting: 1 });
  await app.ask('announceWork', { queue: 'complaints', waiting: 2 });
  expect(app.shown.notifications).toMatchObject([
    { title: 'New profiles to review', body: 'Waiting now: 2' },
    { title: 'New reports to look into', body: 'Waiting now: 1' },
    { title: 'New complaints to answer', body: 'Waiting now: 1' },
    { title: 'New complaints to answer', body: 'Waiting now: 2' },
  ]);
  app.shown.notifications[0].click();
  app.shown.notifications[2].click();
  expect(app.shown.commands).toEqual([
    { type: 'open', page: 'review' },
    { type: 'open', page: 'complaints' },
  ]);
});

describe('links', () => {
  test.each([
    ['tel:+91%2090000-00011', ['tel:+919000000011']],
    ['mailto:asha-k%2Bv%40example.org', ['mailto:asha-k+v@example.org']],
    ['mailto:asha@example.org?attach=notes.txt', ['mailto:asha@example.org']],
    ['mailto:asha@example.org,other@example.org', []],
    ['tel:*21*9000000011%23', []],
    ['https://wa.me/919000000011?text=Hi', ['https://wa.me/919000000011?text=Hi']],
    ['https://wa.me.example.org/?text=Hi', []],
    ['https://example.org', []],
    ['file:///C:/program.exe', []],
  ])('%s opens %j', async (url, opened) => {
    const app = await start();
    await app.openLink(url);
    expect(app.shown.links).toEqual(opened);
  });

  test('show the number where no program makes calls', async () => {
    const app = await start({ openExternal: () => Promise.reject(new Error('No application')) });
    await app.openLink('tel:9000000011');
    expect(app.shown.messages).toMatchObject([{ message: '9000000011' }]);
  });
});

describe('updates', () => {
  const feed = (isUpdateAvailable, download = async () => []) => ({
    checkForUpdates: async () => ({
      isUpdateAvailable,
      updateInfo: { version: '2.0.0' },
      downloadPromise: download(),
    }),
    quitAndInstall: vi.fn(),
  });

  test('are in the menu only when there is a feed', async () => {
    const labels = async (changes) => menuItems(await start(changes)).map(({ label }) => label);
    expect(await labels({})).not.toContain('Check for updates…');
    expect(await labels({ updater: feed(false) })).toContain('Check for updates…');
  });

  test('found in the background notify once and interrupt no one', async () => {
    const updater = feed(true);
    const app = await start({ updater });
    await app.updates.checkQuietly();
    await app.updates.checkQuietly();
    expect(app.shown.notifications).toMatchObject([{ title: 'Version 2.0.0 is ready' }]);
    expect(app.shown.messages).toEqual([]);
    expect(updater.quitAndInstall).not.toHaveBeenCalled();
  });

  test.each([
    ['Version 2.0.0 is ready', feed(true), 1],
    ['no newer version', feed(false), 0],
    ['could not be fetched', feed(true, () => Promise.reject(new Error('broken'))), 0],
  ])('asked for can end in “%s”', async (message, updater, restarts) => {
    const app = await start({ updater });
    await app.ask('checkForUpdates');
    expect(app.shown.messages).toMatchObject([{ message: expect.stringContaining(message) }]);
    expect(updater.quitAndInstall).toHaveBeenCalledTimes(restarts);
  });
});
