import { CallError, createClient, type Client } from '#shared/contracts/client.ts';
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

export const api: Client = {
  send: (...args) => client.send(...args).catch(announce),
  get: (path, ...args) => client.get(path, ...args).catch(announce),
  post: (path, ...args) => client.post(path, ...args).catch(announce),
};

/** Hears of every failed call, so that one place can notice an ended sign-in. Returns the way to stop. */
export function onCallFailure(listener: (error: CallError) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** `headers` is asked at every call. */
export function sendWithEveryCall(headers: typeof moreHeaders): void {
  moreHeaders = headers;
}
