import type { MenuItemConstructorOptions } from 'electron';
import type { AppUpdater } from 'electron-updater';
import type { Command } from '#console/bridge.ts';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** Encryption under a key that the operating system keeps for this user. */
export interface Keychain {
  encrypt(text: string): Promise<Buffer>;
  decrypt(sealed: Buffer): Promise<string>;
}

export interface Message {
  type: 'info' | 'question' | 'error';
  message: string;
  detail?: string;
  /** Escape chooses the last. */
  buttons: string[];
}

/** All that the shell's logic needs from Electron, so that the logic runs and is tested without. */
export interface Host {
  version: string;
  platform: NodeJS.Platform;
  folders: { renderer: string; settings: string };
  /** Throws where there is none, as when it was moved to a drive that is not connected. */
  findDownloads(): string;
  fetch: Fetch;
  /** Missing where the system has no real encryption. */
  keychain?: Keychain;
  /** Missing unless the installer was built with an update feed. */
  updater?: Pick<AppUpdater, 'checkForUpdates' | 'quitAndInstall'>;
  send(command: Command): void;
  setMenu(template: MenuItemConstructorOptions[]): void;
  isInFront(): boolean;
  /** A click on the notification also brings the window to the front. */
  notify(text: { title: string; body: string }, onClick?: () => void): void;
  /** Returns the index of the chosen button. */
  showMessage(message: Message): Promise<number>;
  /** Returns undefined if the person cancels. */
  askWhereToSave(suggested: string, extension: string): Promise<string | undefined>;
  openExternal(url: string): Promise<void>;
}
