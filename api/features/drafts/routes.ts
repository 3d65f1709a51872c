import { pageOf } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Routes } from '../access/handlers.ts';
import { recordEvent } from '../audit/record.ts';
import { presentToStaff } from '../members/present.ts';
import { acceptDraft } from './accept.ts';
import { addDrafts } from './add.ts';
import { discardDrafts } from './end.ts';
import { queuedDrafts } from './model.ts';
import { openDraft } from './open.ts';
import { claimDraft, countDrafts, listedDrafts, presentDraft } from './queue.ts';

export const draftRoutes = {
  '/admin/drafts/add': ({ app, input, file }) => addDrafts(app, file.bytes, input),

  async '/admin/drafts'({ app, input, origin }) {
    const [page, size] = pageOf(input);
    const state = input.state ?? 'ready';
    const counts = await countDrafts(app);
    const drafts = await listedDrafts(app)
      .where({ state })
      .offset(page * size)
      .limit(size);
    return {
      drafts: drafts.map((draft) => presentDraft(app, draft, origin.language)),
      total: counts[state],
      counts,
    };
  },

  async '/admin/drafts/take'({ app, staff, input, origin }) {
    const draft = await claimDraft(app, staff, input);
    return {
      draft: draft ? await openDraft(app, draft, origin.language) : null,
      counts: await countDrafts(app),
    };
  },

  '/admin/drafts/accept': ({ app, staff, input, origin }) =>
    transact(app, async (tx) =>
      presentToStaff(tx, await acceptDraft(tx, staff, input, origin.language), staff),
    ),

  '/admin/drafts/discard': ({ app, staff, input }) =>
    transact(app, async (tx) => {
      const ids = await queuedDrafts(tx)
        .whereIn('publicId', input.draftIds ?? [])
        .forUpdate()
        .pluck('id');
      await discardDrafts(tx, ids);
      if (ids.length > 0)
        await recordEvent(tx, staff, 'draftsDiscarded', null, { count: ids.length });
      return { discarded: ids.length };
    }),
} satisfies Routes;
