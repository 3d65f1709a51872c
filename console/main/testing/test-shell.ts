import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { MenuItemConstructorOptions } from 'electron';
import type { Command } from '#console/bridge.ts';
import { START_URL } from '../app-url.ts';
import type { Host, Keychain, Message } from '../host.ts';
import type { Channel } from '../requests.ts';
import { createShell } from '../shell.ts';

export function testKeychain(): Keychain {
  const [key, iv] = [randomBytes(32), randomBytes(16)];
  return {
    encrypt: async (text) => createCipheriv('aes-256-ctr', key, iv).update(text),
    decrypt: async (sealed) => createDecipheriv('aes-256-ctr', key, iv).update(sealed).toString(),
  };
}

/** The real shell, on Node's network and real files. What Electron would show is collected. */
export async function startShell(folder: string, changes: Partial<Host> = {}) {
  const shown = {
    commands: [] as Command[],
    menu: [] as MenuItemConstructorOptions[],
    notifications: [] as { title: string; body: string; click?: () => void }[],
    messages: [] as Message[],
    links: [] as string[],
  };
  const shell = await createShell({
    version: '1.4.0',
    platform: 'win32',
    folders: {
      renderer: join(folder, 'renderer'),
      settings: join(folder, 'settings'),
    },
    findDownloads: () => folder,
    fetch,
    send: (command) => shown.commands.push(command),
    setMenu: (template) => (shown.menu = template),
    isInFront: () => false,
    notify: (text, click) => shown.notifications.push({ ...text, click }),
    showMessage: async (message) => {
      shown.messages.push(message);
      return 0;
    },
    askWhereToSave: async (suggested) => suggested,
    openExternal: async (url) => void shown.links.push(url),
    ...changes,
  });

  const get = (path: string, init?: RequestInit) =>
    shell.serve(new Request(`app://console${path}`, init));
  return {
    ...shell,
    shown,
    get,
    post: (path: string, body: object = {}) =>
      get(path, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      }),
    ask: (channel: Channel, payload?: unknown) =>
      shell.answer(channel, { url: START_URL, parent: null }, payload),
  };
}
