import { HOUR } from '#shared/domain/calendar.ts';
import { readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import { indexDetails } from '../flags/index-details.ts';
import { catchUpOnPictures } from '../flags/index-pictures.ts';
import { Member } from '../members/model.ts';
import { startMissingClocks } from './erase-document.ts';

// Small and spaced, so that no request waits long behind it.
const BATCH = 25;
const REST_MS = 250;

/** Visits each member once, for those who were stored by an earlier version or in bulk. */
export const catchUpOnMembers: Runnable = {
  kind: 'review.catchUp',
  routine: true,
  async run(app) {
    const after = Number((await readStored(app.db, 'indexedMembers')) ?? 0);
    const members = await transact(app, async (tx) => {
      const next = Member.query(tx.db).where('id', '>', after).orderBy('id').limit(BATCH);
      const locked = await next.forUpdate();
      for (const member of locked) await indexDetails(tx, member);
      await startMissingClocks(tx, locked);
      return locked;
    });
    for (const member of members) await catchUpOnPictures(app, member);

    const last = members.at(-1);
    if (last) await writeStored(app.db, 'indexedMembers', String(last.id));
    return { againIn: members.length === BATCH ? REST_MS : HOUR };
  },
};
