import { OperatorError } from '../operator-error.ts';
import { isThisMachine } from '../this-machine.ts';
import { line, readSetting, url, wholeNumber, type Environment } from './reader.ts';

const origin = url(
  'an address with no path, such as https://example.com',
  ['http:', 'https:'],
  ({ pathname }) => pathname === '/',
);

/** Behind an uncounted proxy all visitors have one address, so one can lock the others out. */
function usualProxies(host: string, publicUrl: URL | undefined): number {
  if (!publicUrl) return 0;
  // Sobat does no TLS itself, so an https address means a proxy.
  const isHttps = publicUrl.protocol === 'https:';
  if (isThisMachine(host)) return isHttps || !isThisMachine(publicUrl.hostname) ? 1 : 0;
  if (!isHttps) return 0;
  throw new OperatorError(
    'TRUSTED_PROXIES must be set, because PUBLIC_URL is https and HOST is open to the network. It is the number of proxies in front of Sobat, usually 1.',
  );
}

export function readNetwork(env: Environment) {
  const port = readSetting(env, 'PORT', wholeNumber(0, 65_535)) ?? 3000;
  const host = readSetting(env, 'HOST', line) ?? '127.0.0.1';
  const publicUrl = readSetting(env, 'PUBLIC_URL', origin);
  return {
    port,
    host,
    /** Blank until the server listens, if it was not set: the port may not be known before. */
    publicUrl: publicUrl?.origin ?? '',
    trustedProxies:
      readSetting(env, 'TRUSTED_PROXIES', wholeNumber(0, 10)) ?? usualProxies(host, publicUrl),
  };
}
