import { newToken } from '#api/platform/crypto/tokens.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { mayConnect } from '#api/features/relations/browsing/interest-status.ts';
import type { Member } from '#api/features/members/model.ts';

interface Digest {
  memberId: number;
  /**
   * The same in every digest, so that an old one's link still works. It is random, so no change of
   * key touches it, and is stored as it is, because all that it can do is stop the digest.
   */
  token: string;
  /** The next digest covers news after this instant. */
  coveredUntil: number;
}

export const Digest: Table<Digest> = defineTable('digests', {
  key: ['memberId'],
  async onRestore({ db }) {
    for (const memberId of await Digest.query(db).pluck('memberId')) {
      await Digest.query(db).where({ memberId }).patch({ token: newToken() });
    }
  },
  cascade: ['memberId'],
  noDownload: 'A secret that would let its reader act',
  movedByMerge: ['memberId'],
});

/** An unconfirmed address may be a stranger's, who must not learn who is interested in whom. */
export const getsDigest = (member: Member, now: number) =>
  member.digest !== 'off' && member.emailConfirmedAt !== null && mayConnect(member, now);
