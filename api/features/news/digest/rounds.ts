import { addDays, DAY, dayInIndia, HOUR, startOfDay } from '#shared/domain/calendar.ts';
import { newPublicId, newToken } from '#api/platform/crypto/tokens.ts';
import { withoutIndex } from '#api/platform/db/index-hints.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineJob, type Runnable } from '#api/platform/jobs/job.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Member } from '#api/features/members/model.ts';
import { Digest, getsDigest } from './model.ts';
import { sendDigest } from './send.ts';

/** A round starts in India's morning, or not that day: no one wants a digest at night. */
const MORNING = { from: 9 * HOUR, until: 12 * HOUR };
const IDS_AT_ONCE = 200;

const daysBetweenDigests = ({ digest }: Member) => (digest === 'daily' ? 1 : 7);

/** Advances the member's `coveredUntil` and queues their digest, unless another server just did. */
async function queueDigest(tx: Tx, member: Member, coveredUntil: number | undefined) {
  const own = { memberId: member.id };
  const until = tx.now();
  const since = coveredUntil ?? until - daysBetweenDigests(member) * DAY;
  if (coveredUntil === undefined) {
    await Digest.query(tx.db)
      .insert({ ...own, token: newToken(), coveredUntil: since })
      .onConflict('memberId')
      .merge(['memberId']);
  }
  const taken = await Digest.query(tx.db)
    .where({ ...own, coveredUntil: since })
    .patch({ coveredUntil: until });
  if (taken) await sendDigest.enqueue(tx, { ...own, since, until, mailId: newPublicId() });
}

/** Filters out in SQL most of the members whose digest is not due. */
function mayBeDue(scope: Scope, ids: [number, number]) {
  const weekBegan = startOfDay(addDays(dayInIndia(scope.now()), -6));
  const coveredThisWeek = Digest.query(scope.db)
    .where('memberId', scope.db.ref('members.id'))
    .where('coveredUntil', '>=', weekBegan);
  return Member.query(scope.db)
    .whereBetween('id', ids)
    .whereNotNull('emailConfirmedAt')
    .whereNot({ digest: 'off' })
    .where(withoutIndex(scope.db, 'paidUntil'), '>', scope.now())
    .where((either) => void either.where({ digest: 'daily' }).orWhereNotExists(coveredThisWeek));
}

async function queueDue(scope: Scope, afterId: number) {
  const now = scope.now();
  const ids: [number, number] = [afterId + 1, afterId + IDS_AT_ONCE];
  const members = await mayBeDue(scope, ids);
  const marks = await Digest.query(scope.db).whereBetween('memberId', ids);
  const covered = new Map(marks.map(({ memberId, coveredUntil }) => [memberId, coveredUntil]));

  for (const member of members.filter((each) => getsDigest(each, now))) {
    const coveredUntil = covered.get(member.id);
    const lastDay = dayInIndia(coveredUntil ?? member.approvedAt ?? member.joinedAt);
    if (addDays(lastDay, daysBetweenDigests(member)) > dayInIndia(now)) continue;
    await transact(scope, (tx) => queueDigest(tx, member, coveredUntil));
  }
}

/** The next batch queues behind this one's digests, so other mail never waits for a whole round. */
export const walkDigests = defineJob<{ afterId: number }>(
  'digest.walk',
  async (app, { afterId }) => {
    await queueDue(app, afterId);
    const later = Member.query(app.db).where('id', '>', afterId + IDS_AT_ONCE);
    const [next] = await later.orderBy('id').limit(1).pluck('id');
    if (next) await walkFrom(app, next - 1);
  },
);

function walkFrom(scope: Scope, afterId: number): Promise<void> {
  return walkDigests.enqueue(scope, { afterId }, { name: `digest.walk ${afterId}` });
}

export const startDigests: Runnable = {
  kind: 'digest.start',
  routine: true,
  async run(app) {
    const timeOfDay = app.now() - startOfDay(dayInIndia(app.now()));
    if (timeOfDay < MORNING.from) return { againIn: MORNING.from - timeOfDay };
    if (timeOfDay < MORNING.until && app.mailer) await walkFrom(app, 0);
    return { againIn: DAY + MORNING.from - timeOfDay };
  },
};
