import { join } from 'node:path';
import { app, dialog, ipcMain, Menu, powerMonitor, protocol, session } from 'electron';
import { APP_ID, APP_SCHEME, START_URL } from './app-url.ts';
import { confineContents, confineSession } from './confine.ts';
import { createElectronHost } from './electron/electron-host.ts';
import { addBrowserBehaviour, bringToFront, createWindow } from './electron/window.ts';
import { CHANNELS } from './requests.ts';
import { createShell } from './shell.ts';

const UPDATE_CHECK_MS = 6 * 60 * 60_000;
const buildFolder = join(import.meta.dirname, '..');

async function start() {
  await app.whenReady();
  const window = createWindow(buildFolder);
  app.on('second-instance', () => bringToFront(window));
  const shell = await createShell(await createElectronHost(window, buildFolder));

  confineSession(session.defaultSession);
  confineContents(window.webContents, (url) => void shell.openLink(url));
  addBrowserBehaviour(window, shell.t);

  protocol.handle(APP_SCHEME, (request) => shell.serve(request));
  for (const channel of CHANNELS) {
    ipcMain.handle(channel, (event, payload) => shell.answer(channel, event.senderFrame, payload));
  }
  powerMonitor.on('lock-screen', () => void shell.lock());
  powerMonitor.on('suspend', () => void shell.lock());

  void shell.updates?.checkQuietly();
  setInterval(() => void shell.updates?.checkQuietly(), UPDATE_CHECK_MS);
  // It also rejects when the page is reloaded or closed early, which is no reason to give up.
  await window.loadURL(START_URL).catch(() => undefined);
}

if (app.requestSingleInstanceLock()) {
  // These only work before the app is ready.
  app.enableSandbox();
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  Menu.setApplicationMenu(null);
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);

  app.on('window-all-closed', () => app.quit());
  start().catch((error: unknown) => {
    dialog.showErrorBox(app.name, String(error));
    app.exit(1);
  });
} else {
  app.quit();
}
