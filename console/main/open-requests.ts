import { REQUEST_ID_HEADER } from '#console/bridge.ts';

/** For a request that no page will time out: a picture, or one that outlives its page. */
const UNWATCHED_LIMIT_MS = 30_000;

/** The page's abort message comes by IPC, and can arrive before the request itself. */
const EARLY_WORDS_KEPT = 100;

/**
 * Electron's `protocol.handle` gives a request a signal that never fires, and Chromium allows six
 * connections to a server. So each forwarded request gets a signal here, and the page says when it
 * has given one up.
 */
export function createOpenRequests() {
  const watched = new Map<string, AbortController>();
  let early: string[] = [];

  return {
    open(request: Request) {
      const id = request.headers.get(REQUEST_ID_HEADER);
      const running = new AbortController();
      const timer = id ? undefined : setTimeout(() => running.abort(), UNWATCHED_LIMIT_MS);
      if (id) watched.set(id, running);
      if (id && early.includes(id)) running.abort();

      function close() {
        clearTimeout(timer);
        if (id) watched.delete(id);
        running.abort();
      }

      return {
        signal: running.signal,
        close,
        wasAbandoned: () => id !== null && running.signal.aborted,
        /** Passes a body on, and closes the request when it ends, fails or is cancelled. */
        stream(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
          clearTimeout(timer);
          const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
          body.pipeTo(writable).then(close, close);
          return readable;
        },
      };
    },

    abandon(id: string): void {
      const running = watched.get(id);
      if (running) running.abort();
      else early = [...early, id].slice(-EARLY_WORDS_KEPT);
    },

    abandonAll(): void {
      for (const running of watched.values()) running.abort();
    },
  };
}

export type OpenRequests = ReturnType<typeof createOpenRequests>;
export type OpenRequest = ReturnType<OpenRequests['open']>;
