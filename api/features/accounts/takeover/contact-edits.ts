import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Staff } from '#api/features/access/models.ts';
import type { Actor } from '#api/features/audit/record.ts';
import type { Contacts } from '#api/features/members/confirmations.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { channelOf, Invitation } from '#api/features/members/invitations.ts';
import type { Member } from '#api/features/members/model.ts';
import { phonesOf } from '#api/features/members/numbers.ts';
import { revokeTokens } from '../mailed-tokens.ts';

/**
 * A number or address that one staff member, not an owner, put on a record or took off it. It may be
 * their own, so a code sent to it proves nothing, and the one that it replaced is still told.
 */
interface ContactEdit {
  memberId: number;
  contact: string;
  edit: 'added' | 'removed';
  staffId: number;
}

export const ContactEdit: Table<ContactEdit> = defineTable('contact_edits', {
  key: ['memberId', 'contact'],
  cascade: ['memberId'],
  async download({ db }, { id }) {
    const removed = ContactEdit.query(db).where({ memberId: id, edit: 'removed' });
    return { formerContacts: await removed.pluck('contact') };
  },
  movedByMerge: ['memberId'],
});

const isAddress = (contact: string) => contact.includes('@');
const contactsOf = (member: Member) => [...phonesOf(member), emailOf(member)].filter(Boolean);

/** After staff or an import have edited a record. */
export async function noteContactEdits(tx: Tx, by: Actor, before: Member, after: Member) {
  const [had, has] = [contactsOf(before), contactsOf(after)];
  const changed = [...had, ...has].filter((each) => had.includes(each) !== has.includes(each));
  for (const contact of changed) {
    const key = { memberId: after.id, contact };
    const edit = has.includes(contact) ? 'added' : 'removed';
    const earlier = await ContactEdit.query(tx.db).findOne(key);
    await ContactEdit.query(tx.db).where(key).delete();
    const undoesEarlier = earlier && earlier.edit !== edit;
    if (undoesEarlier || !(by instanceof Staff) || by.role === 'owner') continue;
    await ContactEdit.query(tx.db).insert({ ...key, edit, staffId: by.id });
  }

  // A code or link may have gone to the number or address that was wrong.
  if (before.phones.some((phone) => !has.includes(phone)))
    await revokeTokens(tx, after, 'welcomeByPhone');
  if (!changed.some(isAddress)) return;
  await revokeTokens(tx, after, 'welcomeByEmail');
  await Invitation.query(tx.db)
    .where({ memberId: after.id })
    .patch({ channel: channelOf(after), dueAt: null, failures: 0, mailedAt: null });
}

/** The member's contact details without those edits, and who made them. */
export async function recordOf({ db }: Scope, member: Member) {
  const edits = await ContactEdit.query(db).where({ memberId: member.id });
  const edited = (kind: ContactEdit['edit']) =>
    edits.filter(({ edit }) => edit === kind).map(({ contact }) => contact);
  const standing = contactsOf(member).filter((contact) => !edited('added').includes(contact));
  const all = [...new Set([...standing, ...edited('removed')])];
  const record: Contacts = {
    phones: all.filter((contact) => !isAddress(contact)),
    email: all.find(isAddress) ?? null,
  };
  return {
    record,
    editorIds: edits.map(({ staffId }) => staffId),
    /** On the record now, and not by one of those edits. */
    trusts: (contact: string | null) => contact !== null && standing.includes(contact),
  };
}
