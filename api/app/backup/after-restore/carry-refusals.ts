import { endConnections } from '#api/features/relations/browsing/block-routes.ts';
import type { Pair } from '#api/features/relations/browsing/pairs.ts';
import { withdraw } from '#api/features/consents/withdraw.ts';
import { findMember, membersByIds } from '#api/features/members/store.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import type { Tx } from '#api/platform/services.ts';
import { ConsentRow } from '#api/features/consents/ledger.ts';
import { DeletedMember } from '#api/features/members/deleted.ts';
import { Block, KeptBlock } from '#api/features/relations/browsing/blocks.ts';
import { PhotoRequest } from '#api/features/relations/browsing/models.ts';
import { Dismissal } from '#api/features/relations/dismissals/model.ts';
import { Interest } from '#api/features/relations/interests/model.ts';
import { IntroductionRow, introductionsBetween } from '#api/features/introductions/model.ts';
import { Staff } from '#api/features/access/models.ts';
import { carryRows, type Carrying } from './carrying.ts';

const keyOf = ({ byId, memberId }: Pair) => ({ byId, memberId });

/** Returns false if either joined after the backup. */
async function endTiesOf(tx: Tx, { byId, memberId }: Pair) {
  const [one, other] = await membersByIds(tx, [byId, memberId]);
  if (one && other) await endConnections(tx, one, other);
  return other !== undefined;
}

async function carryRefusedIntroduction(tx: Tx, { id: _id, ...row }: IntroductionRow) {
  if (row.stage !== 'declined') return false;
  if ((await membersByIds(tx, [row.memberId, row.otherId])).length < 2) return false;
  const restored = () => introductionsBetween(tx, { id: row.memberId }, [row.otherId]);
  if ((await restored().first())?.stage === 'declined') return false;
  await restored().delete();
  const by = await Staff.query(tx.db).findById(row.byStaffId ?? 0);
  await IntroductionRow.query(tx.db).insert({ ...row, byStaffId: by?.id ?? null });
  return true;
}

/** Blocks, dismissals, and interests, photos and introductions refused. A lifted block stays. */
export async function carryBlocks(carrying: Carrying): Promise<number> {
  async function carryBlock(tx: Tx, block: Pair) {
    if (block.createdAt < carrying.since) return false;
    for (const table of [Block, KeptBlock]) {
      if (await table.query(tx.db).where(keyOf(block)).first()) return false;
    }
    if (!(await findMember(tx, { id: block.byId }))) return false;
    const isTargetHere = await endTiesOf(tx, block);
    const isTargetDeleted = await DeletedMember.query(tx.db)
      .where({ memberId: block.memberId })
      .first();
    if (!isTargetHere && !isTargetDeleted) return false;
    await (isTargetHere ? Block : KeptBlock).query(tx.db).insert(block);
    return true;
  }
  const blocked =
    (await carryRows(carrying, 'blocks', carryBlock)) +
    (await carryRows(carrying, 'kept_blocks', carryBlock));
  const ended = await carryRows<Interest>(carrying, 'interests', async (tx, interest) => {
    const { state, answeredAt } = interest;
    if (state !== 'declined' && state !== 'withdrawn') return false;
    const row = () => Interest.query(tx.db).where(keyOf(interest));
    const restored = await row().select('state').first();
    if (restored?.state === 'accepted') return endTiesOf(tx, interest);
    return restored?.state === 'waiting' && (await row().patch({ state, answeredAt })) > 0;
  });
  const declined = await carryRows<PhotoRequest>(carrying, 'photo_requests', async (tx, asked) => {
    const { answer } = asked;
    if (answer !== 'declined') return false;
    const row = PhotoRequest.query(tx.db).where(keyOf(asked)).whereNot({ answer });
    return (await row.patch({ answer })) > 0;
  });
  const dismissed = await carryRows<Pair>(carrying, 'dismissals', async (tx, pair) => {
    if (pair.createdAt < carrying.since) return false;
    if (await Dismissal.query(tx.db).where(keyOf(pair)).first()) return false;
    if ((await membersByIds(tx, [pair.byId, pair.memberId])).length < 2) return false;
    await Dismissal.query(tx.db).insert(pair);
    return true;
  });
  const refused = await carryRows(carrying, 'introductions', carryRefusedIntroduction);
  return blocked + ended + declined + dismissed + refused;
}

export const carryConsents = (carrying: Carrying) =>
  carryRows<ConsentRow>(carrying, 'consents', async (tx, { id: _id, ...entry }) => {
    const { memberId, purpose, answer, at, language } = entry;
    const member = at >= carrying.since && (await findMember(tx, { id: memberId }));
    if (!member) return false;
    if (await ConsentRow.query(tx.db).where({ memberId, purpose, answer, at }).first())
      return false;
    await ConsentRow.query(tx.db).insert(entry);
    if (purpose === 'identityCheck' && answer === 'refused') {
      await withdraw(tx, member, purpose, { language, address: '', userAgent: '' });
    }
    return true;
  });

type Report = Pick<ReportRow, 'id' | 'publicId' | 'memberId' | 'closedAt' | 'hidPhotosAt'>;

/** Photos that a report has hidden come back only when staff close it, so it must be there. */
export const carryHidingReports = (carrying: Carrying) =>
  carryRows<Report>(carrying, 'reports', async (tx, { id: _id, ...report }) => {
    if (!report.hidPhotosAt || report.closedAt !== null) return false;
    if (!(await findMember(tx, { id: report.memberId }))) return false;
    await ReportRow.query(tx.db).insert(report).onConflict('publicId').ignore();
    return true;
  });
