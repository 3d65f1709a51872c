import type { Context } from 'koa';
import { ACTING_FOR_HEADER } from '#shared/contracts/client.ts';
import type { Contract } from '#shared/contracts/contract.ts';
import { FIRST_VIEW_PAGE } from '#shared/pages/first-view.ts';
import type { Config } from '#api/platform/config/config.ts';
import { isHttps } from '#api/platform/http/security.ts';
import { LONGEST_MEMBER_SESSION } from './member-sessions.ts';
import { STAFF_SESSION_LIFE } from './staff-sessions.ts';

const COOKIES = {
  member: {
    name: 'sobat_member',
    maxAge: LONGEST_MEMBER_SESSION,
    paths: ['/api', FIRST_VIEW_PAGE],
  },
  staff: { name: 'sobat_staff', maxAge: STAFF_SESSION_LIFE, paths: ['/api'] },
};
type Holder = keyof typeof COOKIES;

export interface Credentials {
  /** A token that was sent explicitly, not as a cookie, which any site can make a browser send. */
  explicit: string | undefined;
  /** The member that the client believes is signed in, if it sent that header. */
  actingFor: string | undefined;
  token: (holder: Holder) => string | undefined;
  keep: (holder: Holder, token: string) => void;
  forget: (holder: Holder) => void;
}

export function credentialsOf(ctx: Context, config: Config, contract: Contract): Credentials {
  const bearer = /^Bearer +(\S+)$/i.exec(ctx.get('Authorization'))?.[1];
  const inQuery = contract.queryToken && typeof ctx.query.token === 'string' && ctx.query.token;
  const named = bearer ?? (inQuery || undefined);

  function setCookie(holder: Holder, value: string | null) {
    const { name, maxAge, paths } = COOKIES[holder];
    // Behind a TLS proxy the connection that Koa sees is plain, but the browser's is not.
    ctx.cookies.secure = isHttps(config);
    for (const path of paths) {
      ctx.cookies.set(name, value, { maxAge, path, httpOnly: true, sameSite: 'strict' });
    }
  }

  return {
    explicit: named,
    actingFor: ctx.get(ACTING_FOR_HEADER) || undefined,
    token: (holder) => named ?? ctx.cookies.get(COOKIES[holder].name),
    keep: setCookie,
    forget: (holder) => setCookie(holder, null),
  };
}
