import { Router, type RouterContext } from '@koa/router';
import type { Context, Middleware } from 'koa';
import type { Contract } from '#shared/contracts/contract.ts';
import { IDEMPOTENCY_HEADER, isDoneOnce } from '#shared/contracts/done-once.ts';
import { contracts, type Path } from '#shared/contracts/table.ts';
import type { CallAsMember } from '#shared/pages/first-view.ts';
import { admit, type Callers } from '#api/features/access/admit.ts';
import { credentialsOf } from '#api/features/access/credentials.ts';
import { noteIfFull } from '#api/platform/full-disk.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { checkInput } from '#api/platform/http/check-input.ts';
import { doOnce } from '#api/platform/http/do-once.ts';
import type { FileAnswer } from '#api/platform/http/file-answer.ts';
import { readJsonBody } from '#api/platform/http/json-body.ts';
import { languageOf } from '#api/platform/http/language.ts';
import { refuseCrossSite } from '#api/platform/http/security.ts';
import { isUpload, readUploadBody, uploadSize } from '#api/platform/http/upload-body.ts';
import { withRoomForUpload } from '#api/platform/http/uploads-in-flight.ts';
import type { Services } from '#api/platform/services.ts';
import { handlers } from './handlers.ts';

async function readRequest(app: Services, ctx: RouterContext, contract: Contract) {
  if (contract.method === 'GET' || contract.oneClickPage)
    return { fields: { ...ctx.query, ...ctx.params }, file: undefined };
  return isUpload(ctx, contract)
    ? readUploadBody(ctx, contract, app.now)
    : { fields: await readJsonBody(ctx), file: undefined };
}

type Sent = Awaited<ReturnType<typeof readRequest>>;

const senderOf = ({ member, staff }: Callers['memberOrStaff']) =>
  staff ? `staff ${staff.id}` : `member ${member?.id}`;

function respond(ctx: RouterContext, contract: Contract, data: unknown) {
  if ('contentTypes' in contract.output) {
    const { type, body, fileName, headers = {} } = data as FileAnswer;
    if (fileName) ctx.attachment(fileName);
    ctx.set(headers);
    ctx.type = type;
    ctx.body = body;
  } else if (contract.bare) {
    ctx.body = data;
  } else {
    ctx.body = { success: true, data, ...(contract.upload && { response_data: data }) };
  }
}

/** Every request goes this one way: access rule, input schema, handler, answer. */
async function answer(app: Services, ctx: Context, path: Path, read: () => Promise<Sent>) {
  const contract: Contract = contracts[path];
  const credentials = credentialsOf(ctx, app.config, contract);
  const mayUseCookies = !credentials.explicit && !contract.oneClickPage;
  if (ctx.method === 'POST' && mayUseCookies) refuseCrossSite(ctx, app.config);
  const caller = await admit(app, contract, credentials, ctx.get('Authorization'));

  async function readAndHandle() {
    const { fields, file } = await read();
    const input = checkInput(contract.input, fields);
    const origin = { address: ctx.ip, userAgent: ctx.get('User-Agent'), language: languageOf(ctx) };

    // The contract guarantees the handler's types, which the compiler cannot see in a loop.
    const handle = handlers[path] as (call: object) => unknown;
    const run = (services: Services) =>
      handle({ ...caller, app: services, input, file, origin, credentials });

    const key = ctx.get(IDEMPOTENCY_HEADER);
    if (!key || !isDoneOnce(path)) return run(app);
    const { member, staff }: Callers['memberOrStaff'] = caller;
    return doOnce(app, JSON.stringify([path, member?.publicId, staff?.publicId, key, input]), run);
  }
  if (!isUpload(ctx, contract)) return readAndHandle();
  const upload = { sender: senderOf(caller), size: uploadSize(ctx, contract) };
  return withRoomForUpload(app, upload, readAndHandle);
}

async function serve(app: Services, ctx: RouterContext, path: Path) {
  const contract: Contract = contracts[path];
  respond(ctx, contract, await answer(app, ctx, path, () => readRequest(app, ctx, contract)));
}

/** For a page that the server renders, which may only read: the same way, without the network. */
export function memberCalls(app: Services, ctx: Context): CallAsMember | undefined {
  if (!credentialsOf(ctx, app.config, contracts['/user/session']).token('member')) return undefined;
  return ((path, fields) =>
    answer(app, ctx, path, () => Promise.resolve({ fields, file: undefined }))) as CallAsMember;
}

export function serveApi(app: Services): Middleware {
  const router = new Router({ prefix: '/api' });
  // The router tries every route in turn, so it gets only the requests that are not found here.
  const exact = new Map<string, (ctx: RouterContext) => Promise<void>>();
  for (const path of Object.keys(contracts) as Path[]) {
    const { method } = contracts[path];
    const route = (ctx: RouterContext) => {
      ctx.routerPath = `/api${path}`;
      return serve(app, ctx, path).catch((error: unknown) => {
        noteIfFull(app, error);
        throw error;
      });
    };
    router[method === 'GET' ? 'get' : 'post'](path, (ctx) => route(ctx));
    if (!path.includes(':')) exact.set(`${method} /api${path}`, route);
    const { oneClickPage }: Contract = contracts[path];
    if (oneClickPage) router.get(path, (ctx) => ctx.redirect(`${oneClickPage}#${ctx.querystring}`));
  }
  const dispatch = router.routes();

  return async (ctx, next) => {
    if (!/^\/api(\/|$)/i.test(ctx.path)) return next() as Promise<void>;
    ctx.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    const route = exact.get(`${ctx.method} ${ctx.path}`);
    if (route) return route(ctx as RouterContext);
    await dispatch(ctx as RouterContext, () => {
      const allowed = router.match(ctx.path, ctx.method).path.flatMap((layer) => layer.methods);
      if (allowed.length === 0) throw new ApiError('NOT_FOUND');
      ctx.set('Allow', allowed.join(', '));
      throw new ApiError('METHOD_NOT_ALLOWED');
    });
  };
}
