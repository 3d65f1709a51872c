// The floor: the least that this stack can do to answer with ten profiles.
import type { AddressInfo } from 'node:net';
import Koa from 'koa';
import { Model } from 'objection';
import { SEARCH_PAGE_SIZE } from '#shared/profile/search.ts';
import { connect } from '#api/platform/db/connect.ts';

class Profile extends Model {
  static override tableName = process.env.TABLE ?? '';
}

const db = await connect({ databaseUrl: process.env.DATABASE_URL ?? null, dataDir: '.' });

const server = new Koa()
  .use(async (ctx) => {
    const from = Number(ctx.query.from);
    const ids = Array.from({ length: SEARCH_PAGE_SIZE }, (_, index) => from + index);
    ctx.body = await Profile.query(db).findByIds(ids);
  })
  .listen(0, '127.0.0.1', () => {
    const { port } = server.address() as AddressInfo;
    console.log(JSON.stringify({ url: `http://127.0.0.1:${port}` }));
  });
