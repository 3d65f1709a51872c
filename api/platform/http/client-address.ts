import { isIP } from 'node:net';
import type { Middleware } from 'koa';

/** Some proxies add the client's port, which would give every connection a rate limit of its own. */
const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/;

/** Koa picks the entry of X-Forwarded-For. This makes sure that it is an address and no more. */
export const tidyClientAddress: Middleware = (ctx, next) => {
  const [, v6, v4] = WITH_PORT.exec(ctx.ip) ?? [];
  const address = v6 ?? v4 ?? ctx.ip;
  ctx.request.ip = isIP(address) ? address : (ctx.socket.remoteAddress ?? '');
  return next();
};
