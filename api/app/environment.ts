import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from '#api/platform/config/reader.ts';
import { decodeText } from '#api/platform/decode-text.ts';

export const SETTINGS_FILE = '.env';

/** Editors and PowerShell add a byte-order mark, save UTF-16, and end lines in their own ways. */
export function readSettingsFile(file = SETTINGS_FILE): string {
  if (!existsSync(file)) return '';
  return decodeText(readFileSync(file)).replaceAll(/\r\n?/g, '\n');
}

/** The environment, over the settings file. A name in small letters would silently do nothing. */
export function readEnvironment(file = SETTINGS_FILE): Environment {
  const written = Object.entries(parseEnv(readSettingsFile(file)));
  const settings = written.map(([name, value]) => [name.toUpperCase(), value] as const);
  return { ...Object.fromEntries(settings), ...process.env };
}
