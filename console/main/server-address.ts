import { isIPv4 } from 'node:net';

const isLoopback = (host: string) =>
  host === 'localhost' || host === '[::1]' || (isIPv4(host) && host.startsWith('127.'));

type ReadAddress = { server: string } | { problem: 'malformed' | 'insecure' };

/** The origin in what a person typed or pasted, which may be a bare name or any page's address. */
export function readServerAddress(typed: string): ReadAddress {
  const text = typed.normalize('NFKC').trim();
  const hasScheme = /^[a-z]+:\/\//i.test(text);
  const address = hasScheme ? text : `http://${text}`;
  if (/\s/.test(text) || !URL.canParse(address)) return { problem: 'malformed' };

  const { protocol, hostname, username, password, origin } = new URL(address);
  if (!['http:', 'https:'].includes(protocol) || username || password) {
    return { problem: 'malformed' };
  }
  if (protocol === 'https:' || isLoopback(hostname)) return { server: origin };
  return hasScheme ? { problem: 'insecure' } : { server: new URL(`https://${text}`).origin };
}
