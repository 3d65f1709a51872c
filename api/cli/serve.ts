import { Command } from 'commander';
import { oldKeysNeeded } from '#api/platform/crypto/keyring.ts';
import { FILES_TO_MOVE, hasFilesToMove } from '#api/platform/storage/move-files.ts';
import { runSite } from '#api/app/run-site.ts';
import { KEYS_IN_DATA_DIR, keysAreInDataDir } from './key-file.ts';
import { withLiveSite } from './live-site.ts';

export const serveCommand = new Command('serve')
  .description('run the real site, after bringing its database up to date')
  .action(() =>
    withLiveSite(async ({ app, migrated }) => {
      const { log, config } = app;
      const hasAddress = config.publicUrl !== '';
      const needsOldKey = (await oldKeysNeeded(app.db, app.vault)).length > 0;
      const hasStrayFiles = await hasFilesToMove(config);
      const { url, stopped } = await runSite(app);
      if (!config.smtpUrl) log.warn('SMTP_URL is not set: e-mail waits until it is');
      if (!config.gateway) log.warn('the PHONEPE_ settings are not set: no one can pay');
      if (!hasAddress) log.warn(`PUBLIC_URL is not set: links will point to ${url}`);
      if (keysAreInDataDir()) log.warn(KEYS_IN_DATA_DIR);
      if (needsOldKey) log.warn('an old key is still in use: run `sobat keys reseal`');
      if (hasStrayFiles) log.warn(FILES_TO_MOVE);
      log.info({ url, migrated }, 'ready');
      await stopped;
    }),
  );
