import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import Koa, { type Middleware } from 'koa';
import { MINUTE } from '#shared/domain/calendar.ts';
import { currentIndex } from '#api/features/members/search-index/follow.ts';
import { inboxWatcher } from '#api/features/relations/inbox/watcher.ts';
import { metricsOf } from '#api/features/site/monitoring/metrics.ts';
import { currentSite } from '#api/features/site/present.ts';
import { longWordsIn } from '#api/features/site/words/present.ts';
import type { Config } from '#api/platform/config/config.ts';
import { tidyClientAddress } from '#api/platform/http/client-address.ts';
import { answerFailures } from '#api/platform/http/failures.ts';
import { logRequests } from '#api/platform/http/request-log.ts';
import { securityHeaders } from '#api/platform/http/security.ts';
import { createStoppableServer } from '#api/platform/http/stoppable-server.ts';
import { errorCode, OperatorError } from '#api/platform/operator-error.ts';
import { servePages } from '#api/platform/pages/serve-pages.ts';
import type { Services } from '#api/platform/services.ts';
import { memberCalls, serveApi } from './router.ts';

/** How long requests under way get to finish when the server stops. */
const GRACE_MS = 10_000;

/** This file is two folders deep both as source (api/app) and built (dist/api). */
const built = (folder: string) => fileURLToPath(new URL(`../../dist/${folder}`, import.meta.url));

async function createKoa(app: Services, extra: Middleware[]): Promise<Koa> {
  const { config, log } = app;
  const koa = new Koa({ proxy: config.trustedProxies > 0, maxIpsCount: config.trustedProxies });
  koa.on('error', (error: unknown) => log.info({ err: error }, 'connection broke'));
  const pages = servePages({
    portalDir: built('portal'),
    consoleDir: built('console/renderer'),
    publicUrl: () => config.publicUrl,
    site: () => currentSite(app),
    longWords: (language) => longWordsIn(app, language),
    memberCalls: (ctx) => memberCalls(app, ctx),
  });
  const metrics = config.metricsToken ? await metricsOf(app) : undefined;
  const steps = [
    ...(koa.proxy ? [tidyClientAddress] : []),
    logRequests(log, metrics?.count),
    answerFailures(log),
    securityHeaders(config),
    serveApi(app),
  ];
  for (const step of [...steps, ...extra, pages]) koa.use(step);
  return koa;
}

async function listen(server: Server, { host, port }: Config): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new OperatorError(
      errorCode(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on HOST ${host}, PORT ${port}: ${errorCode(error)}.`,
    );
  }
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`;
}

/** `extra` is served between the API and the pages. */
export async function startServer(app: Services, extra: Middleware[] = []) {
  // Before it listens, so that a load balancer sends no one to wait for it.
  await currentIndex(app);
  const { server, stop } = createStoppableServer((await createKoa(app, extra)).callback());
  // Longer than the minute for which proxies and browsers keep an idle connection.
  server.keepAliveTimeout = 65_000;
  // Node.js allows five minutes, in which a poor line cannot send the largest photo.
  server.requestTimeout = 20 * MINUTE;
  const url = await listen(server, app.config);
  app.config.publicUrl ||= url;

  async function close() {
    const stopping = stop(GRACE_MS);
    inboxWatcher(app).stop();
    const requests = await stopping;
    if (requests > 0) app.log.warn({ requests }, 'stopped with requests under way');
  }
  return { url, close };
}
