import type { Profile } from '#shared/contracts/records/profile.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { KEPT_FOR, keptContactsOf } from '../browsing/contacts.ts';
import { mayConnect } from '../browsing/interest-status.ts';
import { readPosition, whereOlder } from '../browsing/position.ts';
import { findDeleted, publicIdsOf } from '#api/features/members/deleted.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentShownDetails } from '#api/features/members/present-details.ts';
import type { KeptContact } from '../browsing/models.ts';

// A conversation with a deleted account can be read and reported, but not added to.

/** In the shape of any profile, so that every client can list it, with nothing but its number. */
const blankProfile = (id: number, publicId: string): Profile => ({
  id: publicId,
  _id: publicId,
  profileNumber: profileNumber(id),
  status: 'ACTIVE',
  age: 0,
  userDetails: presentShownDetails({}, 'summary'),
  photoDetails: null,
  photoAccess: 'open',
  favourite: false,
  notInterested: false,
  checks: { document: null, seenAtOffice: false, signedCode: false, phone: false, email: false },
  interest: 'none',
  officeRun: false,
  contactAccess: 'afterAcceptance',
});

const present = ({ memberId, createdAt, lastAt, lastSeq }: KeptContact, publicId: string) => ({
  row: { memberId, lastAt: lastAt ?? createdAt, lastSeq: lastSeq ?? 0, unread: 0 },
  profile: blankProfile(memberId, publicId),
  keptUntil: isoInstant(createdAt + KEPT_FOR),
});

const keptConversations = (scope: Scope, member: Member) =>
  keptContactsOf(scope, member)
    .whereIn('byId', mayConnect(member, scope.now()) ? [member.id] : [])
    .where('lastSeq', '>', 0);

export async function keptConversationWith(scope: Scope, member: Member, publicId: string) {
  const { memberId } = found(await findDeleted(scope, publicId));
  const kept = await keptConversations(scope, member).where({ memberId }).first();
  return present(found(kept), publicId);
}

/** In the order of the open ones, and after the same cursor. */
export async function latestKeptConversations(
  scope: Scope,
  member: Member,
  limit: number,
  cursor?: string | null,
) {
  const query = keptConversations(scope, member);
  if (cursor) whereOlder(query, 'memberId', readPosition(cursor, 'cursor'), 'lastAt');
  const rows = await query.orderBy('lastAt', 'desc').orderBy('memberId', 'desc').limit(limit);
  if (rows.length === 0) return [];
  const publicIds = await publicIdsOf(
    scope,
    rows.map(({ memberId }) => memberId),
  );
  return rows.flatMap((row) => {
    const publicId = publicIds.get(row.memberId);
    return publicId ? present(row, publicId) : [];
  });
}
