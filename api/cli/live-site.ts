import { migrations } from '#api/migrations/all.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { openStorage } from '#api/platform/storage/open-storage.ts';
import { readEnvironment } from '#api/app/environment.ts';
import { withSite, type Site } from '#api/app/open-site.ts';
import { say } from './terminal.ts';

export const readLiveConfig = () => readConfig(readEnvironment(), 'live');

export const withLiveSite = <T>(work: (site: Site) => Promise<T> | T) =>
  withSite(readLiveConfig(), {}, work);

/** The site's settings and storage. Unlike `withLiveSite`, it leaves the database alone. */
export async function readInstallation() {
  const config = readLiveConfig();
  const report = (step: string) => say(`${step}...`);
  return { config, storage: await openStorage(config), migrations, report };
}
