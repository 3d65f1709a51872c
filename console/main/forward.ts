import type { ErrorCode } from '#shared/contracts/errors.ts';
import type { OpenRequest, OpenRequests } from './open-requests.ts';
import type { ServerLink } from './server-link.ts';
import type { Link, Settings } from './settings.ts';

/** Origin, cookies and the page's own Authorization header are not forwarded. */
const REQUEST_HEADERS = /^(accept|accept-language|content-type|idempotency-key)$/;
/** Set-Cookie is not passed back, nor are the length and encoding of a body that is now decoded. */
const ANSWER_HEADERS = /^(cache-control|content-(type|disposition|language)|retry-after|x-.+)$/;

const only = (names: RegExp, headers: Headers) =>
  new Headers([...headers].filter(([name]) => names.test(name)));

function answerWith(body: BodyInit | null, { status, headers }: Response): Response {
  const passed = only(ANSWER_HEADERS, headers);
  // The answer has the app's origin, so it must never run as one of its pages.
  passed.set('Content-Security-Policy', "default-src 'none'; sandbox");
  passed.set('X-Content-Type-Options', 'nosniff');
  return new Response(body, { status, headers: passed });
}

/** The server's router ignores case and a trailing slash. */
const callOf = ({ pathname }: URL) => pathname.toLowerCase().replace(/\/+$/, '');

type Answer = { code?: ErrorCode; data?: { token?: unknown } | null } | null;

interface Forwarding {
  settings: Settings;
  serverLink: ServerLink;
  openRequests: OpenRequests;
  onUnreachable: () => void;
}

/** Passes the page's /api requests to the server, adding the token that the page never sees. */
export function createForwarder({ settings, serverLink, openRequests, onUnreachable }: Forwarding) {
  /** A slow answer must not undo a sign-in, or a change of server, that came after its request. */
  async function setToken(used: Link, token: string | undefined) {
    const now = settings.link();
    const applies = token ? now?.server === used.server : now === used && used.token;
    if (applies) await settings.keep({ server: used.server, token });
  }

  async function pass(
    link: Link,
    request: Request,
    url: URL,
    open: OpenRequest,
  ): Promise<Response> {
    const response = await serverLink.call(link, url.pathname + url.search, {
      method: request.method,
      headers: only(REQUEST_HEADERS, request.headers),
      body: request.body && (await request.arrayBuffer()),
      signal: open.signal,
    });

    if (!response.body || !response.headers.get('Content-Type')?.includes('json')) {
      if (response.status >= 500) onUnreachable();
      if (!response.body) open.close();
      // Files stream through, and an error in the stream reaches the page as an error.
      return answerWith(response.body && open.stream(response.body), response);
    }

    const answer = (await response.json()) as Answer;
    open.close();
    const token = answer?.data?.token;
    // Taken out of every answer, so that no spelling of the path gets it past.
    if (token !== undefined) delete answer?.data?.token;
    if (typeof token === 'string' && callOf(url) === '/api/admin/login') {
      await setToken(link, token);
    }
    if (answer?.code === 'SIGN_IN_REQUIRED') await setToken(link, undefined);
    return answerWith(JSON.stringify(answer), response);
  }

  return async function forward(request: Request, url: URL): Promise<Response> {
    const link = settings.link();
    if (!link) return Response.error();
    // First, so that the person is signed out on this computer even if the server never hears.
    if (callOf(url) === '/api/admin/logout') await setToken(link, undefined);
    const open = openRequests.open(request);
    try {
      return await pass(link, request, url, open);
    } catch {
      if (!open.wasAbandoned()) onUnreachable();
      open.close();
      return Response.error();
    }
  };
}
