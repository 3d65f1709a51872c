// node:http rather than fetch, whose own millisecond would count in every figure.
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import type { Output, Path } from '#shared/contracts/table.ts';

export interface Call<P extends Path> {
  path: P;
  token?: string;
  /** Without one, the call is a GET. */
  body?: object;
  query?: Record<string, string>;
}

export const headersFor = (token?: string) => ({
  'Content-Type': 'application/json',
  ...(token && { Authorization: `Bearer ${token}` }),
});

export const dataOf = <P extends Path>(text: string) =>
  (JSON.parse(text) as { data: Output<P> }).data;

/** Times a request to its last byte, over a kept connection. Anything but success is an error. */
export async function timedRequest(address: string, body?: object, token?: string) {
  const sent = body && JSON.stringify(body);
  const started = performance.now();
  const outgoing = request(address, { method: sent ? 'POST' : 'GET', headers: headersFor(token) });
  const [response] = (await once(outgoing.end(sent), 'response')) as [IncomingMessage];
  let text = '';
  response.setEncoding('utf8').on('data', (part: string) => (text += part));
  await once(response, 'end');
  const ms = performance.now() - started;
  if (response.statusCode !== 200) {
    throw new Error(`${address} answered ${response.statusCode} to ${sent}: ${text}`);
  }
  return { ms, text };
}

export async function timedCall<P extends Path>(
  url: string,
  { path, token, body, query }: Call<P>,
) {
  const address = `${url}/api${path}${query ? `?${new URLSearchParams(query)}` : ''}`;
  const { ms, text } = await timedRequest(address, body, token);
  return { ms, data: dataOf<P>(text) };
}
