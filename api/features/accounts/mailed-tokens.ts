import type { Model } from 'objection';
import { hashToken, newToken } from '#api/platform/crypto/tokens.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { signInIds } from '../members/sign-in.ts';
import { lockMemberIfAny } from '../members/store.ts';

/**
 * These are stored. `invitation` sets a walk-in member's first password. `welcomeByEmail` hands over
 * a profile that the office runs. `welcomeByPhone` is a code that staff read out. `handOver` is a
 * link that a family passes on to one of its candidates.
 */
type Purpose =
  'recovery' | 'invitation' | 'confirmEmail' | 'welcomeByEmail' | 'welcomeByPhone' | 'handOver';

/** Proof of reading an e-mail. A member has at most one for each purpose: the newest. */
interface MailedToken extends Model {
  memberId: number;
  purpose: Purpose;
  tokenHash: string;
  codeDigest: string | null;
  /** Who made a code to read out. */
  staffId: number | null;
  expiresAt: number;
}

export const MailedToken: Table<MailedToken> = defineTable('mailed_tokens', {
  key: ['memberId', 'purpose'],
  onRestore: 'empty',
  cascade: ['memberId'],
  noDownload: 'A secret that would let its reader act',
  movedByMerge: [],
});

export async function issueToken(
  tx: Tx,
  member: Member,
  purpose: Purpose,
  life: number,
  {
    token = newToken(),
    codeDigest,
    staffId,
  }: { token?: string; codeDigest?: string; staffId?: number } = {},
) {
  const expiresAt = tx.now() + life;
  await MailedToken.query(tx.db)
    .insert({
      memberId: member.id,
      purpose,
      tokenHash: hashToken(token),
      codeDigest: codeDigest ?? null,
      staffId: staffId ?? null,
      expiresAt,
    })
    .onConflict(['memberId', 'purpose'])
    .merge();
  return { token, expiresAt };
}

export const liveTokens = ({ db, now }: Scope) =>
  MailedToken.query(db).where('expiresAt', '>', now());

/** Locks the member whom the token was sent to. */
export async function holderOfToken(tx: Tx, token: string, ...purposes: Purpose[]) {
  const find = () =>
    liveTokens(tx)
      .findOne({ tokenHash: hashToken(token) })
      .whereIn('purpose', purposes);
  const row = await find();
  const member = row && (await lockMemberIfAny(tx, { id: row.memberId }));
  // Looked up again under the lock: whoever held it before may have used the token up.
  if (!member || !(await find())) throw new ApiError('LINK_EXPIRED');
  return member;
}

/** For every candidate on the member's sign-in. */
export async function revokeTokens(tx: Tx, member: Member, ...purposes: Purpose[]) {
  await MailedToken.query(tx.db)
    .delete()
    .whereIn('memberId', signInIds(member))
    .whereIn('purpose', purposes);
}

export const revokeCodesMadeBy = ({ db }: Tx, staff: { id: number }) =>
  MailedToken.query(db).delete().where({ staffId: staff.id });
