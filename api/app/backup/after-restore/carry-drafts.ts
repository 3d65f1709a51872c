import { discardDrafts } from '#api/features/drafts/end.ts';
import { queuedDrafts, type Draft } from '#api/features/drafts/model.ts';
import { carryRows, type Carrying } from './carrying.ts';

/** One that was only accepted since stays in the queue, because its profile is not in the backup. */
export const carryDiscardedDrafts = (carrying: Carrying) =>
  carryRows<Draft>(carrying, 'drafts', async (tx, { publicId, state }) => {
    const ids = state === 'discarded' ? await queuedDrafts(tx).where({ publicId }).pluck('id') : [];
    if (ids.length > 0) await discardDrafts(tx, ids);
    return ids.length > 0;
  });
