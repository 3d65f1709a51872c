import { readConfig } from '#api/platform/config/config.ts';
import { readEnvironment } from '#api/app/environment.ts';
import { withSite, type Site } from '#api/app/open-site.ts';

export const withLiveSite = <T>(work: (site: Site) => Promise<T> | T) =>
  withSite(readConfig(readEnvironment(), 'live'), {}, work);
