import { HOUR } from '#shared/domain/calendar.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Installation } from '../back-up.ts';
import type { Summary } from '../format.ts';
import { carryDeletions, carryHolds, carryMerges, carryPurges } from './carry-deletions.ts';
import { carryDiscardedDrafts } from './carry-drafts.ts';
import { carryMembers } from './carry-members.ts';
import { carryBlocks, carryConsents, carryHidingReports } from './carry-refusals.ts';
import { carryStaff, disableAllButOwners } from './carry-staff.ts';
import { carryStories } from './carry-stories.ts';
import type { Carrying } from './carrying.ts';
import { dropWaitingMessages, endAccess } from './end-access.ts';
import { isLaterState, readHistory, recordRestore } from './history.ts';
import { gapAfter, moveNumbersOn } from './move-numbers-on.ts';
import { withReplaced } from './replaced-site.ts';

/** In this order: a hold needs its owner, and a deletion keeps more of someone suspended or held. */
async function carryChanges(carrying: Carrying) {
  const staff = await carryStaff(carrying);
  const holds = await carryHolds(carrying);
  await carryMerges(carrying);
  const members = await carryMembers(carrying);
  const consents = (await carryConsents(carrying)) + (await carryStories(carrying));
  await carryHidingReports(carrying);
  await carryDiscardedDrafts(carrying);
  return { ...members, staff, holds, consents };
}

/** Makes a site that has just been copied from a backup safe to serve, and says what that took. */
export function finishRestore(scope: Scope, site: Installation, backup: Summary) {
  const { takenAt } = backup;
  return withReplaced(site, async (replaced) => {
    const own = await readHistory(scope.db);
    const later =
      replaced?.history && isLaterState(replaced.history, own, takenAt) ? replaced.history : null;
    const isAllKnown = later !== null && replaced?.isWhole === true;
    const droppedMessages = await transact(scope, dropWaitingMessages);

    let changes = null;
    let deletions = 0;
    let blocks = 0;
    if (replaced) {
      // The hour is for changes that were under way, and for servers whose clocks differ.
      const carrying = { scope, replaced, since: own.lastEventAt - HOUR };
      if (later) changes = await carryChanges(carrying);
      deletions = await carryDeletions(carrying, later !== null);
      // After them, so that a block holds against a deleted member's next account too.
      if (later) blocks = await carryBlocks(carrying);
      // Whoever an earlier restore lost is absent too, and was never deleted.
      if (isAllKnown && later.lastAt < takenAt) deletions += await carryPurges(carrying);
    }
    const gap = isAllKnown ? 0 : gapAfter(takenAt, scope.now());
    const numbers = await moveNumbersOn(scope, backup, replaced, gap);

    return transact(scope, async (tx) => {
      // People were told of these changes when they were made.
      await dropWaitingMessages(tx);
      const { invitedAgain } = await endAccess(tx);
      const waitingStaff = isAllKnown ? 0 : await disableAllButOwners(tx);
      await recordRestore(tx.db, {
        lastAt: tx.now(),
        gapFrom: isAllKnown ? later.gapFrom : takenAt,
      });
      await recordEvent(tx, 'system', 'siteRestored', null, { subject: isoInstant(takenAt) });
      const unknown = later ? 'partlyRead' : replaced?.history ? 'notLater' : 'unread';
      return {
        replaced: isAllKnown ? ('read' as const) : unknown,
        ...numbers,
        changes: changes && { ...changes, blocks },
        deletions,
        droppedMessages,
        invitedAgain,
        waitingStaff,
      } as const;
    });
  });
}

export type FinishedRestore = Awaited<ReturnType<typeof finishRestore>>;
