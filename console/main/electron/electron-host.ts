import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, Menu, Notification, safeStorage, session, shell } from 'electron';
import type { BrowserWindow } from 'electron';
import { autoUpdater } from 'electron-updater';
import { COMMAND_CHANNEL } from '#console/bridge.ts';
import type { Host, Keychain } from '../host.ts';
import { bringToFront } from './window.ts';

async function findKeychain(): Promise<Keychain | undefined> {
  // On Linux, safeStorage may fall back on a key that is the same everywhere, and not say so.
  if (process.platform === 'linux' || !(await safeStorage.isAsyncEncryptionAvailable())) return;
  return {
    encrypt: (text) => safeStorage.encryptStringAsync(text),
    decrypt: async (sealed) => (await safeStorage.decryptStringAsync(sealed)).result,
  };
}

/** electron-builder writes this file when it is given a feed. */
const hasFeed = () => existsSync(join(process.resourcesPath, 'app-update.yml'));

export async function createElectronHost(
  window: BrowserWindow,
  buildFolder: string,
): Promise<Host> {
  // Chromium's network stack knows the system's proxy and certificates. A partition without
  // "persist:" lives in memory.
  const network = session.fromPartition('server', { cache: false });
  // A notification that is garbage-collected no longer reports its click.
  const notifications = new Map<string, Notification>();

  return {
    version: app.getVersion(),
    platform: process.platform,
    folders: {
      renderer: join(buildFolder, 'renderer'),
      settings: app.getPath('userData'),
    },
    findDownloads: () => app.getPath('downloads'),
    fetch: (url, init) => network.fetch(url, init),
    keychain: await findKeychain(),
    updater: hasFeed() ? autoUpdater : undefined,
    setMenu: (template) => Menu.setApplicationMenu(Menu.buildFromTemplate(template)),
    isInFront: () => window.isFocused(),
    openExternal: (url) => shell.openExternal(url),

    send(command) {
      if (!window.isDestroyed()) window.webContents.send(COMMAND_CHANNEL, command);
    },

    notify(text, onClick) {
      const notification = new Notification(text).on('click', () => {
        bringToFront(window);
        onClick?.();
      });
      notifications.get(text.title)?.close();
      notifications.set(text.title, notification);
      notification.show();
      // macOS shows no notifications from an unsigned app, but its Dock icon still bounces.
      if (!window.isFocused()) window.flashFrame(true);
    },

    async showMessage(message) {
      const cancelId = message.buttons.length - 1;
      const options = { ...message, cancelId, noLink: true };
      return (await dialog.showMessageBox(window, options)).response;
    },

    async askWhereToSave(defaultPath, extension) {
      const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
      const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters });
      return canceled ? undefined : filePath;
    },
  };
}
