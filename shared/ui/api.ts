import {
  CallError,
  createClient,
  type CallArguments,
  type Client,
} from '#shared/contracts/client.ts';
import { IDEMPOTENCY_HEADER, isDoneOnce } from '#shared/contracts/done-once.ts';
import type { PostPath } from '#shared/contracts/table.ts';
import { withRequestKey } from './request-keys.ts';
import { currentLanguage } from './texts.ts';

let moreHeaders = (): Record<string, string> => ({});
const client = createClient('/api', () => ({
  'Accept-Language': currentLanguage(),
  ...moreHeaders(),
}));
const listeners = new Set<(error: CallError) => void>();

function announce(error: unknown): never {
  if (error instanceof CallError) for (const listener of listeners) listener(error);
  throw error;
}

function post<P extends PostPath>(path: P, ...args: CallArguments<P>) {
  if (!isDoneOnce(path)) return client.post(path, ...args);
  const [input, options] = args;
  return withRequestKey(JSON.stringify([path, input]), (key) => {
    const keyed = [
      input,
      { ...options, headers: { ...options?.headers, [IDEMPOTENCY_HEADER]: key } },
    ];
    return client.post(path, ...(keyed as CallArguments<P>));
  });
}

export const api: Client = {
  send: (...args) => client.send(...args).catch(announce),
  get: (path, ...args) => client.get(path, ...args).catch(announce),
  post: (path, ...args) => post(path, ...args).catch(announce),
};

/** Listens for failed calls, such as those of an ended sign-in. Returns a stop function. */
export function onCallFailure(listener: (error: CallError) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** `headers` is asked at every call. */
export function sendWithEveryCall(headers: typeof moreHeaders): void {
  moreHeaders = headers;
}
