import useSWR, { mutate, type SWRConfiguration } from 'swr';
import { CallError, type CallArguments } from '#shared/contracts/client.ts';
import type { GetPath, Input, Output, Path, PostPath } from '#shared/contracts/table.ts';
import { api } from './api.ts';

type Options<P extends Path> = SWRConfiguration<Output<P>, Error>;

/** A refusal would only be repeated. */
export const shouldRetryOnError = (error: Error) =>
  error instanceof CallError && (error.status === 0 || error.status >= 500);

function useCall<P extends Path>(
  call: (path: P, ...args: CallArguments<P>) => Promise<Output<P>>,
  path: P,
  input: Input<P> | null,
  options?: Options<P>,
) {
  return useSWR<Output<P>, Error>(
    input && [path, input],
    () => call(path, ...([input, { readOnly: true }] as CallArguments<P>)),
    { shouldRetryOnError, ...options },
  );
}

/** The answer of a call, cached under `[path, input]`. It waits while `input` is null. */
export function useGet<P extends GetPath>(path: P, input: Input<P> | null, options?: Options<P>) {
  return useCall<P>(api.get, path, input, options);
}

/** The same, for a POST that only reads. */
export function usePost<P extends PostPath>(path: P, input: Input<P> | null, options?: Options<P>) {
  return useCall<P>(api.post, path, input, options);
}

/** Fetches these calls again, whatever their input, after a change has made them stale. */
export async function refreshCalls(...paths: Path[]): Promise<void> {
  await mutate((key) => Array.isArray(key) && paths.some((path) => path === key[0]));
}
