import { isoInstant, pageOf } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { staffNames } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { isOnHold, LegalHold } from '#api/features/members/legal-holds.ts';
import { eraseBytes } from '#api/features/media/file-use.ts';
import { HeldFile, storageKeys } from '#api/features/media/model.ts';
import { memberLinks } from '#api/features/members/present.ts';
import { lockMemberIfAny } from '#api/features/members/store.ts';
import { archive } from '../my-data/archive.ts';
import { evidenceOf } from './evidence.ts';
import { finishPurgesHeldUpBy } from './purge.ts';
import { dropEvidence, lockSealed } from './sealed-record.ts';
import { idOfProfile } from '#api/features/members/merged.ts';

/** Takes the same lock as deletion, erasure and the purge. `sealed` is set once deleted. */
async function lockRecord(tx: Tx, profileNumber: string) {
  const memberId = await idOfProfile(tx, profileNumber);
  if (await lockMemberIfAny(tx, { id: memberId })) return { memberId };
  const sealed = await lockSealed(tx, memberId);
  if (!sealed) throw invalidField('profileNumber', (t) => t('api-errors:noSuchRecord'));
  return { memberId, sealed };
}

export const holdRoutes = {
  async '/admin/holds'({ app, input }) {
    const which = input.profileNumber
      ? { memberId: await idOfProfile(app, input.profileNumber) }
      : {};
    const { results: rows, total } = await LegalHold.query(app.db)
      .where(which)
      .orderBy('placedAt', 'desc')
      .orderBy('memberId', 'desc')
      .page(...pageOf(input));
    const nameOf = await staffNames(app);
    const linkTo = await memberLinks(app, rows);
    return {
      holds: rows.map(({ memberId, reason, staffId, placedAt }) => ({
        member: linkTo(memberId),
        reason,
        by: nameOf(staffId),
        at: isoInstant(placedAt),
      })),
      total,
    };
  },

  '/admin/holds/place': ({ app, staff, input: { profileNumber, reason } }) =>
    transact(app, async (tx) => {
      const { memberId } = await lockRecord(tx, profileNumber);
      if (await isOnHold(tx, memberId)) throw new ApiError('ALREADY_ON_HOLD');
      const hold = { memberId, reason, staffId: staff.id, placedAt: tx.now() };
      await LegalHold.query(tx.db).insert(hold);
      await recordEvent(tx, staff, 'holdPlaced', { id: memberId }, { note: reason });
      return {};
    }),

  '/admin/holds/release': ({ app, staff, input: { profileNumber, reason } }) =>
    transact(app, async (tx) => {
      const { memberId, sealed } = await lockRecord(tx, profileNumber);
      if (!(await LegalHold.query(tx.db).where({ memberId }).delete()))
        throw new ApiError('NOT_FOUND');
      await recordEvent(tx, staff, 'holdReleased', { id: memberId }, { note: reason });
      await finishPurgesHeldUpBy(tx, memberId);
      if (!sealed) return {};

      await dropEvidence(tx, sealed);
      const held = () => HeldFile.query(tx.db).where({ memberId });
      await eraseBytes.enqueue(tx, (await held()).flatMap(storageKeys));
      await held().delete();
      return {};
    }),

  async '/admin/holds/evidence'({ app, staff, input }) {
    const memberId = await idOfProfile(app, input.profileNumber);
    if (!(await isOnHold(app, memberId))) throw new ApiError('NOT_FOUND');
    await recordEvent(app, staff, 'evidenceDownloaded', { id: memberId });
    return archive(app, await evidenceOf(app, memberId));
  },
} satisfies Routes;
