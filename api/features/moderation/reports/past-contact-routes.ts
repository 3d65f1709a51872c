import { messagesIn, KeptMessage, MessageRow } from '#api/features/relations/messages/models.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { contactsOf } from '#api/features/relations/browsing/contacts.ts';
import { filteredPage } from '#api/features/relations/browsing/filtered-page.ts';
import type { Position } from '#api/features/relations/browsing/position.ts';
import { visibleIds } from '#api/features/relations/browsing/visibility.ts';
import { publicIdsOf } from '#api/features/members/deleted.ts';
import type { Member } from '#api/features/members/model.ts';
import { threadOf } from '#api/features/relations/messages/store.ts';

async function hiddenAmong(scope: Scope, member: Member, contacts: Position[]) {
  const ids = contacts.map(({ id }) => id);
  const visible = new Set(await visibleIds(scope, member, ids));
  const publicIds = await publicIdsOf(scope, ids);
  return contacts.flatMap((contact) => {
    const publicId = publicIds.get(contact.id);
    return publicId && !visible.has(contact.id) ? { ...contact, publicId } : [];
  });
}

async function lastMessageAt(scope: Scope, member: Member, other: { id: number }) {
  const latestIn = (table: AnyTable) =>
    messagesIn(scope, table).findOne(threadOf(member, other)).orderBy('seq', 'desc');
  return ((await latestIn(MessageRow)) ?? (await latestIn(KeptMessage)))?.createdAt ?? null;
}

export const pastContactRoutes = {
  // A block, a pause, a suspension and a deletion all look the same here.
  async '/user/pastContacts'({ app, member, input: { cursor } }) {
    const { page, nextCursor } = await filteredPage(
      {
        rows: () => contactsOf(app, member),
        idColumn: 'id',
        shown: (rows: Position[]) => hiddenAmong(app, member, rows),
      },
      { cursor },
    );
    const contacts = [];
    for (const contact of page) {
      contacts.push({
        id: contact.publicId,
        profileNumber: profileNumber(contact.id),
        at: isoInstant(contact.createdAt),
        lastMessageAt: isoInstant(await lastMessageAt(app, member, contact)),
      });
    }
    return { contacts, nextCursor };
  },
} satisfies Routes;
