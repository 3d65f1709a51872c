import { HOUR } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import { Member } from '../members/model.ts';
import { REVISION } from '../members/search-index/columns.ts';
import { entryOf, IndexEntry } from '../members/search-index/entries.ts';

const BATCH = 200;

/**
 * Rewrites the entries that another version wrote, so that the next start is quick. It logs no
 * change, because a running server has already worked out the same facts.
 */
export const refreshEntries = defineBatchedRoutine('listings.refresh', HOUR, async (app) => {
  const ids = await IndexEntry.query(app.db)
    .where('revision', '<', REVISION)
    .orWhere('revision', '>', REVISION)
    .limit(BATCH)
    .pluck('memberId');
  if (ids.length === 0) return false;

  return transact(app, async ({ db }) => {
    const members = await Member.query(db).whereIn('id', ids).orderBy('id').forUpdate();
    if (members.length === 0) return false;
    await IndexEntry.knexTable(db)
      .insert(members.map(entryOf))
      .onConflict('memberId')
      .merge(['revision', 'facts', 'card']);
    return true;
  });
});
