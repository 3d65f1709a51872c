import type { Context, Middleware } from 'koa';
import helmet from 'koa-helmet';
import { contentPolicy } from '#shared/contracts/content-policy.ts';
import type { Config } from '../config/config.ts';
import { ApiError } from './api-error.ts';

export const isHttps = (config: Config) => config.publicUrl.startsWith('https:');

export function securityHeaders(config: Config): Middleware {
  const script = config.gateway?.checkoutScript;
  const policy = contentPolicy(script ? [new URL(script).origin] : []);
  const standardHeaders = helmet({
    contentSecurityPolicy: false,
    strictTransportSecurity: isHttps(config),
    // PhonePe refuses a payment whose referrer does not name the registered site.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    xFrameOptions: { action: 'deny' },
  });
  return async (ctx, next) => {
    ctx.set('Content-Security-Policy', policy);
    ctx.set('Permissions-Policy', 'geolocation=(), microphone=(), usb=()');
    await standardHeaders(ctx, next);
  };
}

/**
 * Browsers say where a request comes from, and a page cannot forge that. A request that says
 * nothing is not a browser's, so it carries no one's cookies but its sender's.
 */
export function refuseCrossSite(ctx: Context, config: Config): void {
  const site = ctx.get('Sec-Fetch-Site');
  const origin = ctx.get('Origin');
  const ours = site
    ? site === 'same-origin' || site === 'none'
    : !origin || origin === config.publicUrl || URL.parse(origin)?.host === ctx.host;
  if (!ours) throw new ApiError('CROSS_SITE_REQUEST');
}
