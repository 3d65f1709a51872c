import { Command } from 'commander';
import { runSite } from '../run-site.ts';
import { withLiveSite } from './live-site.ts';

export const serveCommand = new Command('serve')
  .description('run the real site, after bringing its database up to date')
  .action(() =>
    withLiveSite(async ({ app, migrated }) => {
      const { log, config } = app;
      const hasAddress = config.publicUrl !== '';
      const { url, stopped } = await runSite(app);
      if (!config.smtpUrl) log.warn('SMTP_URL is not set: e-mail waits until it is');
      if (!config.gateway) log.warn('the PHONEPE_ settings are not set: no one can pay');
      if (!hasAddress) log.warn(`PUBLIC_URL is not set: links will point to ${url}`);
      log.info({ url, migrated }, 'ready');
      await stopped;
    }),
  );
