import { hashToken } from '#api/platform/crypto/tokens.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Subscription } from '#api/platform/push/subscription.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { MemberSession } from '#api/features/access/models.ts';
import { signInIds, type Sharer } from '#api/features/members/sign-in.ts';

const MOST_PUSHED_TO = 5;

/** A browser that takes notifications. It belongs to a session, and ends with it. */
export interface PushDevice {
  endpointHash: string;
  sessionId: number;
  /** Sealed JSON. */
  subscription: string;
  timeZone: string | null;
  /** Nothing is sent until then, because its push service was busy or silent. */
  pausedUntil: number;
}

const purposeOf = ({ endpointHash }: Pick<PushDevice, 'endpointHash'>) => `push ${endpointHash}`;

export const PushDevice: Table<PushDevice> = defineTable('push_devices', {
  key: ['endpointHash'],
  sealed: { subscription: purposeOf },
  onRestore: 'empty',
  cascade: ['sessionId'],
  noDownload: 'A secret that would let its reader act',
  movedByMerge: [],
});

export const subscriptionOf = ({ vault }: Scope, device: PushDevice) =>
  JSON.parse(vault.openText(device.subscription, purposeOf(device))) as Subscription;

/** Those of the member's sign-in, the one that was used last first. */
export const pushDevicesOf = ({ db, now }: Scope, member: Sharer) =>
  PushDevice.query(db)
    .join(`${MemberSession.tableName} as session`, 'session.id', 'sessionId')
    .whereIn('session.memberId', signInIds(member))
    .where('session.expiresAt', '>', now())
    .orderBy('session.lastSeenAt', 'desc')
    .orderBy('session.id', 'desc')
    .limit(MOST_PUSHED_TO);

/** A browser has one subscription, so it is taken from any session that had it before. */
export async function subscribe(
  tx: Tx,
  sessionId: number,
  subscription: Subscription,
  timeZone: string | null,
): Promise<void> {
  if (!(await MemberSession.query(tx.db).findById(sessionId).forUpdate()))
    throw new ApiError('SIGN_IN_REQUIRED');
  const key = { endpointHash: hashToken(subscription.endpoint) };
  const sealed = tx.vault.sealText(JSON.stringify(subscription), purposeOf(key));
  await PushDevice.query(tx.db).delete().where({ sessionId });
  await PushDevice.query(tx.db)
    .insert({ ...key, sessionId, subscription: sealed, timeZone, pausedUntil: 0 })
    .onConflict('endpointHash')
    .merge();
}
