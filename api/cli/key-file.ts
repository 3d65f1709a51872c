import { existsSync, realpathSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { readSettingsFile, SETTINGS_FILE } from '#api/app/environment.ts';
import { readLiveConfig } from './live-site.ts';

export const KEYS_IN_DATA_DIR = `${SETTINGS_FILE} holds SECRET_KEY and is inside DATA_DIR, so a copy of that folder opens every document. Run sobat from another folder, and keep ${SETTINGS_FILE} there.`;

const settingLine = (name: string) =>
  new RegExp(`^[ \\t]*(?:export )?${name}[ \\t]*=.*\\n?`, 'gim');
const realPath = (file: string) => (existsSync(file) ? realpathSync(file) : path.resolve(file));

export function isInDataDir(file: string, dataDir: string): boolean {
  const way = path.relative(realPath(dataDir), realPath(file));
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

export const settingsAreInDataDir = () => isInDataDir(SETTINGS_FILE, readLiveConfig().dataDir);

export const keysAreInDataDir = () =>
  settingLine('SECRET_KEY').test(readSettingsFile()) && settingsAreInDataDir();

/** Keeps the rest of the file. It is replaced in one step, so no crash can lose a key. */
export async function writeKeys(secretKey: string, oldKeys: string[]): Promise<void> {
  const lines = `SECRET_KEY=${secretKey}\nOLD_SECRET_KEYS=${oldKeys.join()}\n`;
  const settings = readSettingsFile()
    .replace(settingLine('OLD_SECRET_KEYS'), '')
    .replace(settingLine('SECRET_KEY'), lines);
  const file = realPath(SETTINGS_FILE);
  await writeFile(`${file}.new`, settings, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
}
