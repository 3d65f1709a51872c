import path from 'node:path';
import { line, oneOf, readSetting, type Environment } from './reader.ts';

export function readBackups(env: Environment, dataDir: string, isLive: boolean) {
  const choice = readSetting(env, 'NIGHTLY_BACKUP', oneOf(['on', 'off']));
  return {
    nightlyBackup: isLive && choice !== 'off',
    backupDir: path.resolve(readSetting(env, 'BACKUP_DIR', line) ?? path.join(dataDir, 'backups')),
  };
}
