import { readConfig } from '#api/platform/config/config.ts';
import { readEnvironment } from '../environment.ts';
import { withSite, type Site } from '../open-site.ts';

export const withLiveSite = <T>(work: (site: Site) => Promise<T> | T) =>
  withSite(readConfig(readEnvironment(), 'live'), {}, work);
