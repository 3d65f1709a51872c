import type { ErrorCode, Failure } from './errors.ts';
import type { GetPath, Input, Output, Path, PostPath } from './table.ts';

/** A call that did not succeed. `UNREACHABLE` means that no Sobat server answered. */
export class CallError extends Error {
  readonly code: ErrorCode | 'UNREACHABLE';
  readonly fields: Record<string, string>;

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

export interface CallOptions {
  signal?: AbortSignal;
  /** Lets the call outlive the page. */
  keepalive?: boolean;
}

/** The input may be left out when it has no required field. */
export type CallArguments<P extends Path> =
  Record<never, never> extends Input<P>
    ? [input?: Input<P>, options?: CallOptions]
    : [input: Input<P>, options?: CallOptions];

export function createClient(baseUrl: string, headers: () => Record<string, string>) {
  /** The raw response, for downloads. */
  async function send(method: 'GET' | 'POST', path: Path, input: object, options?: CallOptions) {
    const given = Object.entries(input).filter(([, value]) => value != null);
    const query = method === 'GET' && given.length > 0 ? `?${new URLSearchParams(given)}` : '';
    try {
      return await fetch(`${baseUrl}${path}${query}`, {
        ...options,
        method,
        headers: { ...headers(), ...(method === 'POST' && { 'Content-Type': 'application/json' }) },
        body: method === 'POST' ? JSON.stringify(input) : undefined,
      });
    } catch (error) {
      throw options?.signal?.aborted ? error : new CallError(0);
    }
  }

  async function call<P extends Path>(method: 'GET' | 'POST', path: P, args: CallArguments<P>) {
    const [input = {}, options] = args;
    const response = await send(method, path, input, options);
    const text = await response.text().catch(() => '');
    options?.signal?.throwIfAborted();
    return readAnswer<P>(response.status, text);
  }

  return {
    send,
    get: <P extends GetPath>(path: P, ...args: CallArguments<P>) => call('GET', path, args),
    post: <P extends PostPath>(path: P, ...args: CallArguments<P>) => call('POST', path, args),
  };
}

export type Client = ReturnType<typeof createClient>;
