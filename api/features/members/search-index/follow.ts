import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Config } from '#api/platform/config/config.ts';
import { selectRows } from '#api/platform/db/select-rows.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../model.ts';
import { membersByIds } from '../store.ts';
import { factsOf, REVISION, type Facts } from './columns.ts';
import { IndexEntry } from './entries.ts';
import type { Head, HeadRow } from './head.ts';
import { SearchIndex } from './search-index.ts';

const ENTRIES_AT_ONCE = 1000;
/** Every edit can leave a text behind, so an index is built afresh at twice its texts and these. */
export const SPARE_TEXTS = 50_000;

type Entry = Pick<IndexEntry, 'memberId' | 'revision' | 'facts'>;

const HEAD_AND_CHANGES = `
  select lastChange, lastPurged, restoredAt, memberId, revision, facts
  from index_head left join index_entries on changeNumber > ?
  limit ${ENTRIES_AT_ONCE}`;

/** The head, and in the same query the entries changed `after` a number, unless they are many. */
async function readLog({ db }: Scope, after = Number.MAX_SAFE_INTEGER) {
  const rows = await selectRows<HeadRow & Entry>(db, HEAD_AND_CHANGES, [after]);
  if (!rows[0]) throw new Error('The table index_head has lost its row.');
  const { lastChange, lastPurged, restoredAt, memberId } = rows[0];
  const changed = memberId ? rows : [];
  return {
    head: { lastChange, lastPurged, restoredAt },
    changed: changed.length < ENTRIES_AT_ONCE ? changed : undefined,
  };
}

/** An entry of another revision is worked out from the member's row, until a routine rewrites it. */
async function applyEntries(scope: Scope, index: SearchIndex, entries: Entry[]) {
  const stale: number[] = [];
  for (const { memberId, revision, facts } of entries) {
    if (revision === REVISION) index.put(memberId, JSON.parse(facts) as Facts);
    else if (revision === null) index.remove(memberId);
    else stale.push(memberId);
  }
  for (const member of await membersByIds(scope, stale)) index.put(member.id, factsOf(member));
}

// Highest id first, so that each column is made at its full length.
const ENTRIES_BELOW = `
  select memberId, revision, facts from index_entries
  where memberId < ? order by memberId desc limit ${ENTRIES_AT_ONCE}`;

async function loadIndex(scope: Scope): Promise<SearchIndex> {
  const index = new SearchIndex();
  const entriesBelow = (id = 0) => selectRows<Entry>(scope.db, ENTRIES_BELOW, [id]);
  let entries = await entriesBelow(2 ** 32);
  while (entries.length > 0) {
    // The database reads the next batch while this one is applied.
    [entries] = await Promise.all([
      entriesBelow(entries.at(-1)?.memberId),
      nextTurn(entries).then((batch) => applyEntries(scope, index, batch)),
    ]);
  }
  return index;
}

async function applyManyChanges(scope: Scope, index: SearchIndex, after: number) {
  const entries = () => IndexEntry.knexTable(scope.db);
  const ids = await entries().where('changeNumber', '>', after).pluck('memberId');
  for (let from = 0; from < ids.length; from += ENTRIES_AT_ONCE) {
    if (from > 0) await nextTurn();
    const batch = entries().whereIn('memberId', ids.slice(from, from + ENTRIES_AT_ONCE));
    await applyEntries(scope, index, await batch.select('memberId', 'revision', 'facts'));
  }
}

/** Whether the log holds every change since `reached`. It goes back if an old dump is loaded. */
const leadsOn = (reached: Head, { lastChange, lastPurged, restoredAt }: HeadRow) =>
  reached.restoredAt === restoredAt &&
  reached.lastChange >= lastPurged &&
  reached.lastChange <= lastChange;

function createFollower() {
  let held: { index: SearchIndex; head: Head; mostTexts: number } | undefined;
  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<SearchIndex> | undefined;

  async function catchUp(scope: Scope): Promise<SearchIndex> {
    // The head is read first. A change that is then read early is read again, which does no harm.
    const { head, changed } = await readLog(scope, held?.head.lastChange);
    if (!held || !leadsOn(held.head, head) || held.index.textCount() > held.mostTexts) {
      const index = await loadIndex(scope);
      held = { index, head, mostTexts: 2 * index.textCount() + SPARE_TEXTS };
    } else if (held.head.lastChange < head.lastChange) {
      if (changed) await applyEntries(scope, held.index, changed);
      else await applyManyChanges(scope, held.index, held.head.lastChange);
      held.head = head;
      held.index.ownCastes = {};
    }
    return held.index;
  }

  return {
    indexAt: ({ lastChange, restoredAt }: Head) =>
      held?.head.lastChange === lastChange && held.head.restoredAt === restoredAt
        ? held.index
        : undefined,

    /** One runs at a time. It may have begun before a caller's change, so callers share the next. */
    catchUp: (scope: Scope) =>
      (waiting ??= running.then(() => {
        waiting = undefined;
        const catchingUp = catchUp(scope);
        running = catchingUp.catch(() => undefined);
        return catchingUp;
      })),
  };
}

const followerOf = oncePer((_server: Config) => createFollower());

/** The log's head as it was read along with a signed-in member, which spares their search a query. */
export const headSeenWith = new WeakMap<Member, Head>();

/** This server's index, with every change that was committed before this call or the viewer's request. */
export async function currentIndex(scope: Scope, viewer?: Member): Promise<SearchIndex> {
  // It would show every request what is not yet committed, and on SQLite could wait for itself.
  if (scope.db.isTransaction) throw new Error('Search outside a transaction.');
  const follower = followerOf(scope.config);
  const head = viewer && headSeenWith.get(viewer);
  return (head && follower.indexAt(head)) ?? follower.catchUp(scope);
}
