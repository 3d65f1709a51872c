import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineRoutine } from '#api/platform/jobs/job.ts';
import type { Scope } from '#api/platform/services.ts';
import { AuditEventRow } from '../audit/model.ts';
import { Payment } from '../billing/model.ts';
import { contactReveals } from '../browsing/pairs.ts';
import { Member } from '../members/model.ts';
import { stageIndex } from '../members/standing.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { ReportRow } from '../reports/model.ts';
import { DecisionRow } from '../review/models.ts';
import { deleteMember, sealedMembers } from './delete-member.ts';

/** Never paid, and with no money on its way or in dispute. */
const abandonedAccounts = ({ db, config, now }: Scope) =>
  Member.query(db)
    .select('id')
    .where({ stage: stageIndex('signedUp'), paidUntil: null })
    .where('joinedAt', '<=', now() - config.keepUnpaidDays * DAY)
    .whereNotExists(
      Payment.query(db).whereColumn('memberId', 'members.id').whereNot({ state: 'FAILED' }),
    );

export const removeUnpaid = defineRoutine('members.removeUnpaid', HOUR, async (app) => {
  for (const { id } of await abandonedAccounts(app)) {
    await transact(app, async (tx) => {
      const member = await lockMemberIfAny(tx, { id });
      const stillAbandoned = await abandonedAccounts(tx).findById(id);
      if (member && stillAbandoned) await deleteMember(tx, 'system', member);
    });
  }
});

export const purgeDeleted = defineRoutine('members.purgeDeleted', HOUR, async (app) => {
  const cutOff = app.now() - app.config.keepDeletedDays * DAY;
  for (const memberId of await sealedMembers(app)
    .where('deletedAt', '<=', cutOff)
    .pluck('memberId')) {
    await transact(app, async (tx) => {
      await AuditEventRow.query(tx.db).delete().where({ memberId });
      await ReportRow.query(tx.db).delete().where({ memberId });
      await DecisionRow.query(tx.db).where({ memberId }).patch({ note: null });
      await contactReveals(tx).where({ byId: memberId }).delete();
      await sealedMembers(tx).where({ memberId }).delete();
    });
  }
});
