import type { ErrorCode, Failure } from './errors.ts';
import type { GetPath, Input, Output, Path, PostPath } from './table.ts';
import { timeLimitOf } from './time-limits.ts';

/**
 * Tabs share a cookie, so a tab can find itself signed in as someone else. It names the member it
 * is acting for in this header, and is refused if that is not who is signed in.
 */
export const ACTING_FOR_HEADER = 'X-Member-Id';

/** A call that did not succeed. `UNREACHABLE` means that no Sobat server answered. */
export class CallError extends Error {
  readonly code: ErrorCode | 'UNREACHABLE';
  readonly fields: Record<string, string>;
  /** It was given up for taking too long. */
  timedOut = false;
  /** A write whose answer never came: the server may or may not have done it. */
  mayHaveHappened = false;

  constructor(
    readonly status: number,
    failure?: Failure,
  ) {
    super(failure?.data.message);
    this.code = failure?.code ?? 'UNREACHABLE';
    this.fields = failure?.fields ?? {};
  }
}

type Envelope<Data> = { success: true; data: Data } | Failure | null;

/** The `data` of an answer, however it was fetched. Throws a `CallError` for anything else. */
export function readAnswer<P extends Path>(status: number, text: string): Output<P> {
  let answer: Envelope<Output<P>>;
  try {
    answer = JSON.parse(text) as Envelope<Output<P>>;
  } catch {
    throw new CallError(status);
  }
  if (answer?.success) return answer.data;
  throw new CallError(status, answer?.success === false ? answer : undefined);
}

export const timeOut = (): CallError => Object.assign(new CallError(0), { timedOut: true });

export interface CallOptions {
  signal?: AbortSignal;
  /** Lets the call outlive the page. */
  keepalive?: boolean;
  priority?: RequestPriority;
  headers?: Record<string, string>;
  /** In place of the call's usual limit. */
  timeoutMs?: number;
  /** For a POST that changes nothing, so that a lost answer leaves no doubt. */
  readOnly?: boolean;
}

type TimedRequest = RequestInit & Pick<CallOptions, 'readOnly'> & { timeoutMs: number };

/** Reads the answer. A long one calls `restartTimer` whenever more of it arrives. */
type Reader<Result> = (response: Response, restartTimer: () => void) => Promise<Result>;

/**
 * `fetch` with a time limit that also covers reading the body. It rejects with a `CallError`, or
 * with the reason of the caller's own `signal`.
 */
export async function request<Result>(
  url: string,
  { timeoutMs, readOnly, signal, ...init }: TimedRequest,
  read: Reader<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  // Node.js 20 has no `navigator`.
  const mayReachServer = globalThis.navigator?.onLine !== false;
  const running = new AbortController();
  const stop = () => running.abort();
  let timer = setTimeout(stop, timeoutMs);
  signal?.addEventListener('abort', stop);
  try {
    const result = await read(await fetch(url, { ...init, signal: running.signal }), () => {
      clearTimeout(timer);
      timer = setTimeout(stop, timeoutMs);
    });
    signal?.throwIfAborted();
    return result;
  } catch (cause) {
    signal?.throwIfAborted();
    const error =
      cause instanceof CallError ? cause : running.signal.aborted ? timeOut() : new CallError(0);
    error.mayHaveHappened =
      error.code === 'UNREACHABLE' && init.method === 'POST' && !readOnly && mayReachServer;
    throw error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}

export const readJson = async <P extends Path>(response: Response): Promise<Output<P>> =>
  readAnswer<P>(response.status, await response.text());

/** The input may be left out when it has no required field. */
export type CallArguments<P extends Path> =
  Record<never, never> extends Input<P>
    ? [input?: Input<P>, options?: CallOptions]
    : [input: Input<P>, options?: CallOptions];

export function createClient(baseUrl: string, headers: () => Record<string, string>) {
  /** With a reader of one's own, for downloads. */
  function send<Result>(
    method: 'GET' | 'POST',
    path: Path,
    input: object,
    read: Reader<Result>,
    options?: CallOptions,
  ) {
    const given = Object.entries(input).filter(([, value]) => value != null);
    const query = method === 'GET' && given.length > 0 ? `?${new URLSearchParams(given)}` : '';
    const init = {
      ...options,
      timeoutMs: options?.timeoutMs ?? timeLimitOf(path),
      method,
      headers: {
        ...headers(),
        ...(method === 'POST' && { 'Content-Type': 'application/json' }),
        ...options?.headers,
      },
      body: method === 'POST' ? JSON.stringify(input) : undefined,
    };
    return request(`${baseUrl}${path}${query}`, init, read);
  }

  function call<P extends Path>(method: 'GET' | 'POST', path: P, args: CallArguments<P>) {
    const [input = {}, options] = args;
    return send(method, path, input, readJson<P>, options);
  }

  return {
    send,
    get: <P extends GetPath>(path: P, ...args: CallArguments<P>) => call('GET', path, args),
    post: <P extends PostPath>(path: P, ...args: CallArguments<P>) => call('POST', path, args),
  };
}

export type Client = ReturnType<typeof createClient>;
