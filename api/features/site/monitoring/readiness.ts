import { probeWithTimeout } from '#api/platform/db/probe-with-timeout.ts';
import type { Services } from '#api/platform/services.ts';

const stopping = new WeakSet<Services>();

export const markStopping = (app: Services) => void stopping.add(app);

/** The store and the mail server do not count: without them most of the site still works. */
export const isReady = async (app: Services) =>
  !stopping.has(app) && (await probeWithTimeout(app.db.raw('select 1'))) !== undefined;
