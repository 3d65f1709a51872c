import type { Model } from 'objection';
import type { Member } from '#api/features/members/model.ts';
import { findMember } from '#api/features/members/store.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { ComplaintTopic } from '#shared/domain/reports.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { notAboutHeld } from '#api/features/members/legal-holds.ts';

/** A complaint to the grievance officer, from anyone. */
export interface ComplaintRow extends Model {
  id: number;
  publicId: string;
  /** For quoting on the phone. It is not a secret, and gives no access. */
  reference: string;
  topic: ComplaintTopic;
  name: string;
  /** As typed: no one has confirmed that it is theirs. */
  /** At least one of these is given. */
  email: string | null;
  phone: string | null;
  language: Language;
  description: string;
  /** Who made it, if they were signed in. */
  byId: number | null;
  /** The profile number that it names, which need not exist. */
  memberId: number | null;
  createdAt: number;
  dueAt: number;
  closedAt: number | null;
  closedById: number | null;
  answer: string | null;
}

export const ComplaintRow: Table<ComplaintRow> = defineTable('complaints', {
  async download({ db }, { id, email, emailConfirmedAt, siblingIds }: Member) {
    // With another address, it may be a daughter's, sent from the phone where her family is signed in.
    const own = ComplaintRow.query(db)
      .where((made) => void made.where({ email: email ?? '' }).orWhere({ email: null, byId: id }))
      .orderBy('id');
    // Anyone can register with a stranger's address, and must not read that stranger's complaints.
    if (emailConfirmedAt === null) own.where({ byId: id });
    const ofSibling = ({ byId }: ComplaintRow) => byId !== null && siblingIds.includes(byId);
    const complaints = (await own)
      .filter((each) => !ofSibling(each))
      .map(({ reference, topic, description, answer, createdAt }) => ({
        reference,
        topic,
        description,
        answer,
        at: isoInstant(createdAt),
      }));
    return { complaints };
  },
  evidence: { complaints: true },
  async onPurge(tx, { memberId, email, deletedAt }) {
    // A brother or sister may still have the address.
    const byAddress = email && !(await findMember(tx, { email })) ? [{ email }] : [];
    for (const theirs of [{ memberId }, { byId: memberId }, ...byAddress]) {
      await deleteUnheldComplaints(tx).where(theirs).where('createdAt', '<=', deletedAt);
    }
  },
  movedByMerge: ['memberId', 'byId'],
});

export const deleteUnheldComplaints = (scope: Scope) =>
  ComplaintRow.query(scope.db)
    .delete()
    .where(notAboutHeld(scope))
    .where(notAboutHeld(scope, 'byId'));
