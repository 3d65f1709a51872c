import { REQUEST_ID_HEADER } from '#console/bridge.ts';
import { desktop } from '#console/renderer/common/desktop.ts';

/** In the app, aborting a request closes no connection until the main process is told. */
export function reportAbandonedRequests(): void {
  if (!desktop) return;
  const bridge = desktop;
  const send = window.fetch.bind(window);
  window.fetch = (address, init) => {
    if (!init?.signal || init.keepalive) return send(address, init);
    const id = crypto.randomUUID();
    const headers = new Headers(init.headers);
    headers.set(REQUEST_ID_HEADER, id);
    init.signal.addEventListener('abort', () => void bridge.abandonRequest(id));
    return send(address, { ...init, headers });
  };
}
