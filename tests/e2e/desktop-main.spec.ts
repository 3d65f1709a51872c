import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { expect, test } from '@playwright/test';

const MAIN = resolve('dist/console/main/main.cjs');

/** Runs the built main process over an Electron that only notes what is asked of it. */
function startMain({ firstInstance }) {
  const calls = [];
  const noting = (name, own = {}) =>
    new Proxy(Object.assign(new EventEmitter(), own), {
      get: (target, key) =>
        key in target || key === 'then'
          ? target[key]
          : async (...given) => void calls.push([`${name}.${String(key)}`, ...given]),
    });
  const electron = {
    ...Object.fromEntries(
      ['ipcMain', 'Menu', 'powerMonitor', 'protocol', 'safeStorage'].map((name) => [
        name,
        noting(name),
      ]),
    ),
    dialog: noting('dialog', {
      async showSaveDialog(_window, options) {
        calls.push(['dialog.showSaveDialog', options]);
        return { canceled: true };
      },
    }),
    app: noting('app', {
      isPackaged: true,
      requestSingleInstanceLock: () => firstInstance,
      getPath(name) {
        if (name === 'downloads') throw new Error("Failed to get 'downloads' path");
        return test.info().outputPath();
      },
    }),
    session: { defaultSession: noting('session'), fromPartition: () => noting('network') },
    BrowserWindow: function (options) {
      calls.push(['BrowserWindow', options]);
      return noting('window', { isDestroyed: () => false, webContents: noting('contents') });
    },
  };
  const globals = {
    // The real `electron` module would try to download its binary.
    require: (name) => (name === 'electron' ? electron : createRequire(MAIN)(name)),
    exports: {},
    __dirname: dirname(MAIN),
    process: Object.create(process, { resourcesPath: { value: test.info().outputPath() } }),
    setInterval: () => {},
  };
  compileFunction(readFileSync(MAIN, 'utf8'), Object.keys(globals))(...Object.values(globals));
  const given = (call, first) =>
    calls.find((made) => made[0] === call && (!first || made[1] === first))?.slice(1);
  return { electron, given };
}

test('the built main process opens one confined window, even with no Downloads folder', async () => {
  const { electron, given } = startMain({ firstInstance: true });
  await expect
    .poll(() => given('window.loadURL') ?? given('dialog.showErrorBox'))
    .toEqual(['app://console/admin']);

  const [{ webPreferences }] = given('BrowserWindow');
  expect(webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    devTools: false,
  });
  expect(existsSync(webPreferences.preload)).toBe(true);
  const [onRequest] = given('session.setPermissionRequestHandler');
  const [onCheck] = given('session.setPermissionCheckHandler');
  for (const permission of ['media', 'geolocation', 'notifications', 'clipboard-read']) {
    const decision = await new Promise((decide) => onRequest(null, permission, decide, {}));
    expect([decision, onCheck(null, permission, '', {})], permission).toEqual([false, false]);
  }
  expect(onCheck(null, 'clipboard-sanitized-write', '', {})).toBe(true);
  const [onWindowOpen] = given('contents.setWindowOpenHandler');
  expect(onWindowOpen({ url: 'app://console/admin' })).toEqual({ action: 'deny' });

  const [, serve] = given('protocol.handle');
  expect(await (await serve(new Request('app://console/admin'))).text()).toContain('id="root"');
  const [, answer] = given('ipcMain.handle');
  const from = (url) => answer({ senderFrame: { url, parent: null } });
  expect(await from('app://console/admin')).toEqual({ state: 'unset' });
  await expect(from('https://example.org/admin')).rejects.toThrow('Refused');

  const [, save] = given('ipcMain.handle', 'saveFile');
  const senderFrame = { url: 'app://console/admin', parent: null };
  expect(await save({ senderFrame }, { name: 'list.csv', bytes: new ArrayBuffer(1) })).toBe(false);
  expect(given('dialog.showSaveDialog')).toMatchObject([{ defaultPath: 'list.csv' }]);

  electron.powerMonitor.emit('lock-screen');
  expect(given('contents.send')).toEqual(['command', { type: 'lock' }]);
  electron.app.emit('second-instance');
  expect(given('window.show')).toEqual([]);
});

test('a second instance quits at once', () => {
  const { given } = startMain({ firstInstance: false });
  expect(given('app.quit')).toEqual([]);
  expect(given('app.whenReady')).toBeUndefined();
});
