import { fileURLToPath } from 'node:url';
import type { Knex } from 'knex';
import type { Output } from '#shared/contracts/table.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { connect } from '#api/platform/db/connect.ts';
import { faultOf, type Answer } from './check-search.ts';
import { timedCall } from './http.ts';
import { launch } from './launch.ts';
import { requestOf, type Search } from './searches.ts';
import type { Site } from './sites.ts';
import { readMembers, signInViewers, type Viewer } from './viewers.ts';

const SOBAT = fileURLToPath(new URL('../../dist/api/sobat.js', import.meta.url));

export interface Served {
  site: Site;
  url: string;
  errors: string[];
  startSeconds: number;
  db: Knex;
  viewers: Viewer[];
}

/** Runs `work` against a fresh `sobat serve`, which first brings kept data up to date. */
export async function withServer<T>(
  site: Site,
  work: (served: Served) => Promise<T>,
  nodeOptions: string[] = [],
): Promise<T> {
  const { DATA_DIR: dataDir, DATABASE_URL: databaseUrl = null } = site.settings;
  const server = await launch([...nodeOptions, SOBAT, 'serve'], dataDir, site.settings);
  const { url, errors, startSeconds } = server;
  let db: Knex | undefined;
  try {
    db = await connect({ dataDir, databaseUrl });
    const viewers = await signInViewers(db, site.viewerIds);
    return await work({ site, url, errors, startSeconds, db, viewers });
  } finally {
    await db?.destroy();
    await server.stop();
  }
}

export type Page = Output<'/user/getProfile' | '/user/matches'>;

export const idsOn = ({ userData }: Page) =>
  userData.map(({ profileNumber }) => {
    const id = parseProfileNumber(profileNumber);
    return id.ok ? id.value : NaN;
  });

export interface Timed extends Answer {
  /** Of the first page. */
  ms: number;
  /** What the last page was asked for with. */
  cursor?: string;
}

/** Reads up to `pages` pages of a search. */
export async function ask({ url }: Served, search: Search, pages = 1): Promise<Timed> {
  const askedAt = Date.now();
  const first = await timedCall(url, requestOf(search));
  let page: Page = first.data;
  let cursor: string | undefined;
  const ids = idsOn(page);
  for (let read = 1; read < pages && page.nextCursor; read++) {
    cursor = page.nextCursor;
    page = (await timedCall(url, requestOf(search, cursor))).data;
    ids.push(...idsOn(page));
  }
  return { search, askedAt, ids, hasMore: page.hasMore, ms: first.ms, cursor };
}

export const describeSearch = (search: Search) =>
  `${search.kind} by member ${search.viewer.member.id}, ${JSON.stringify(requestOf(search).body)}`;

/** Call it after the timing, from which it must take no processor time. */
export async function checkAnswers({ db }: Served, answers: Answer[]): Promise<void> {
  const members = await readMembers(db, [
    ...new Set(answers.flatMap(({ ids, otherIds = [] }) => [...ids, ...otherIds])),
  ]);
  const byId = new Map(members.map((member) => [member.id, member]));
  for (const answer of answers) {
    const fault = faultOf(answer, byId);
    if (fault) throw new Error(`A wrong answer to ${describeSearch(answer.search)}: ${fault}.`);
  }
}
