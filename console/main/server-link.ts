import type { Connection, ServerProblem } from '#console/bridge.ts';
import type { Fetch, Host } from './host.ts';
import { readServerAddress } from './server-address.ts';
import { ANSWER_TIMEOUT_MS, checkServer, isOlder } from './server-check.ts';
import type { Link, Settings } from './settings.ts';

/** The only way to the network: to the chosen server, with its token and no one else's. */
export function createServerLink(host: Host, settings: Settings) {
  const fetch: Fetch = (url, init) =>
    host.fetch(url, { ...init, redirect: 'error', credentials: 'omit', cache: 'no-store' });

  function send({ server, token }: Link, path: string, init: RequestInit) {
    const headers = new Headers(init.headers);
    if (token) headers.set('Authorization', `Bearer ${token}`);
    return fetch(`${server}${path}`, { ...init, headers });
  }

  /** Whether the server has dealt with it. */
  async function tell(link: Link, action: 'lock' | 'logout'): Promise<boolean> {
    try {
      const response = await send(link, `/api/admin/${action}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: '{}',
        signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
      });
      await response.arrayBuffer();
      return response.ok || response.status === 401;
    } catch {
      return false;
    }
  }

  // A computer that is going to sleep may lose its network before the server hears of the lock.
  let owesLock: Link | undefined;
  let locking: Promise<void> | undefined;

  function deliverLock(link: Link) {
    locking ??= tell(link, 'lock').then((delivered) => {
      if (delivered && owesLock === link) owesLock = undefined;
      locking = undefined;
    });
    return locking;
  }

  return {
    /** Rejects if the server cannot be reached, or has yet to hear of a lock. */
    async call(link: Link, path: string, init: RequestInit): Promise<Response> {
      if (owesLock === link) await deliverLock(link);
      if (owesLock === link) throw new Error('The server has not locked the sign-in yet.');
      return send(link, path, init);
    },

    async lock(): Promise<void> {
      const link = settings.link();
      if (!link?.token) return;
      owesLock = link;
      await deliverLock(link);
    },

    async check(): Promise<Connection> {
      const server = settings.link()?.server;
      if (!server) return { state: 'unset' };
      const found = await checkServer(fetch, server);
      if ('problem' in found) return { state: 'unreachable', server, problem: found.problem };
      const [installed, needed] = [host.version, found.oldestConsole];
      return isOlder(installed, needed)
        ? { state: 'tooOld', server, installed, needed, canUpdate: Boolean(host.updater) }
        : { state: 'ready', server };
    },

    async choose(typed: string): Promise<ServerProblem | null> {
      const address = readServerAddress(typed);
      if ('problem' in address) return address.problem;
      const found = await checkServer(fetch, address.server);
      if ('problem' in found) return found.problem;

      const before = settings.link();
      if (before?.server === address.server) return null;
      await settings.keep(address);
      if (before?.token) void tell(before, 'logout');
      return null;
    },
  };
}

export type ServerLink = ReturnType<typeof createServerLink>;
