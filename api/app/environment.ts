import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from '#api/platform/config/reader.ts';

export const SETTINGS_FILE = '.env';

/** Windows editors and PowerShell write a byte-order mark, and sometimes UTF-16. */
export function readSettingsFile(): string {
  if (!existsSync(SETTINGS_FILE)) return '';
  const bytes = readFileSync(SETTINGS_FILE);
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(
    bytes,
  );
}

/** The environment, over the settings file in the current folder. */
export function readEnvironment(): Environment {
  return { ...parseEnv(readSettingsFile()), ...process.env };
}
