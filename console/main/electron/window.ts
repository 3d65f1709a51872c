import { join } from 'node:path';
import { app, BrowserWindow, dialog, Menu } from 'electron';
import type { TFunction } from 'i18next';
import { editItems } from '../menu.ts';

export function createWindow(buildFolder: string): BrowserWindow {
  const window = new BrowserWindow({
    // Electron keeps the place and size under this name, and fits them to today's displays.
    name: 'console',
    windowStatePersistence: true,
    width: 1360,
    height: 860,
    minWidth: 900,
    minHeight: 560,
    backgroundColor: '#f6f5f3',
    webPreferences: {
      preload: join(buildFolder, 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      devTools: !app.isPackaged,
      // It would download dictionaries from a third party.
      spellcheck: false,
    },
  });
  window.on('focus', () => window.flashFrame(false));
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

/** What a browser does by itself, and Electron leaves to the app. */
export function addBrowserBehaviour(window: BrowserWindow, t: TFunction<'console-native'>): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const items = editItems(t).filter(({ role }) => isEditable || role === 'copy');
    if (isEditable || selectionText) Menu.buildFromTemplate(items).popup({ window });
  });

  window.webContents.on('will-prevent-unload', (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: 'question',
      message: t('unsaved.message'),
      buttons: [t('unsaved.leave'), t('unsaved.stay')],
      defaultId: 1,
      cancelId: 1,
      noLink: true,
    });
    // Here, preventing the default overrules the page and lets it go.
    if (choice === 0) event.preventDefault();
  });
}
