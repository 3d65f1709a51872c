import { Command } from 'commander';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { SETTINGS_FILE } from '#api/app/environment.ts';
import { resealSite } from '#api/app/reseal-site.ts';
import { KEYS_IN_DATA_DIR, keysAreInDataDir, writeKeys } from './key-file.ts';
import { readLiveConfig, withLiveSite } from './live-site.ts';
import { say } from './terminal.ts';

async function makeNewKey() {
  const { secretKey, oldSecretKeys } = readLiveConfig();
  if (!secretKey) throw new OperatorError('SECRET_KEY is not set. Run `sobat init` first.');
  if (process.env.SECRET_KEY !== undefined || process.env.OLD_SECRET_KEYS !== undefined) {
    throw new OperatorError(
      `The keys come from the environment, not ${SETTINGS_FILE}. There, add the present key to OLD_SECRET_KEYS and set SECRET_KEY to 32 random bytes in base64. Then restart and run \`sobat keys reseal\`.`,
    );
  }
  if (keysAreInDataDir()) throw new OperatorError(KEYS_IN_DATA_DIR);

  const oldKeys = [secretKey, ...oldSecretKeys].map((key) => key.toString('base64'));
  await writeKeys(newSecretKey(), oldKeys);
  say(
    `Wrote a new SECRET_KEY to ${SETTINGS_FILE}, and moved the last one to OLD_SECRET_KEYS.`,
    'Keep a copy of both, apart from the backups.',
    'Stop every server, start each with these two settings, then run `sobat keys reseal`.',
  );
}

const reseal = () =>
  withLiveSite(async ({ app }) => {
    await resealSite(app, (what, count) => say(`${what}: ${count} resealed`));
    say(
      'Everything is sealed with SECRET_KEY, so OLD_SECRET_KEYS can be removed from the settings.',
      'Keep the old keys elsewhere for as long as you keep a backup made before now.',
    );
  });

export const keysCommand = new Command('keys').description('change the key that seals the data');
keysCommand
  .command('new')
  .description(`write a new SECRET_KEY to ${SETTINGS_FILE}, keeping the old one readable`)
  .action(makeNewKey);
keysCommand
  .command('reseal')
  .description('seal everything with the new key; if it is cut short, run it again')
  .action(reseal);
