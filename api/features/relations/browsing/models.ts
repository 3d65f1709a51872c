import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { isListed } from '#api/features/members/eligibility.ts';
import { notAboutHeld } from '#api/features/members/legal-holds.ts';
import type { Member } from '#api/features/members/model.ts';
import { listPairs, PAIR, pairOf, type Pair } from './pairs.ts';

/** A table of bare pairs. `part` names the member's own in their download, which a hold shows too. */
function pairTable(name: string, part: string) {
  const table: Table<Pair> = defineTable(name, {
    key: PAIR,
    cascade: PAIR,
    download: async ({ db }, member) => ({ [part]: await listPairs(table.knexTable(db), member) }),
    evidence: { [part]: true },
    movedByMerge: PAIR,
  });
  return table;
}

export const Favourite = pairTable('favourites', 'favourites');
export const ProfileView = pairTable('profile_views', 'profilesOpened');
/** The visits that a profile's owner may be told of. `createdAt` is the latest. */
export const Visit = pairTable('visits', 'visitsShown');

/** A visit made while hidden or unlisted is not written down, so no later change can show it. */
export async function recordVisit(scope: Scope, visitor: Member, member: Member): Promise<void> {
  if (visitor.viewsHiddenAt !== null || !isListed(visitor)) return;
  await Visit.query(scope.db)
    .insert({ ...pairOf(visitor, member), createdAt: scope.now() })
    .onConflict(['byId', 'memberId'])
    .merge(['createdAt']);
}

export const ContactReveal: Table<Pair> = defineTable('contact_reveals', {
  key: PAIR,
  cascade: ['memberId'],
  download: async ({ db }, member) => ({
    contactsOpened: await listPairs(ContactReveal.knexTable(db), member),
    whoOpenedYourContacts: await listPairs(ContactReveal.knexTable(db), member, 'memberId'),
  }),
  evidence: { contactsOpened: true, whoOpenedYourContacts: true },
  forgetAuthor: (tx, byId) =>
    ContactReveal.query(tx.db).delete().where({ byId }).where(notAboutHeld(tx)),
  movedByMerge: PAIR,
});

export interface PhotoRequest extends Pair {
  answer: 'waiting' | 'granted' | 'declined';
}

export const PhotoRequest: Table<PhotoRequest> = defineTable('photo_requests', {
  key: PAIR,
  cascade: PAIR,
  async download({ db }, member) {
    const received = await PhotoRequest.query(db)
      .where({ memberId: member.id })
      .orderBy('createdAt');
    return {
      // Without the answers, because no one is told that they were declined.
      photoRequestsSent: await listPairs(PhotoRequest.knexTable(db), member),
      photoRequestsReceived: received.map(({ byId, answer, createdAt }) => ({
        profileNumber: profileNumber(byId),
        answer,
        at: isoInstant(createdAt),
      })),
    };
  },
  evidence: { photoRequestsSent: true, photoRequestsReceived: true },
  movedByMerge: PAIR,
  // Where both records have a request with the same member, a refusal stands.
  async onMerge({ db }, { keptId, goneId }) {
    for (const end of PAIR) {
      const declined = await PhotoRequest.query(db).where({ [end]: goneId, answer: 'declined' });
      for (const { byId, memberId } of declined)
        await PhotoRequest.query(db)
          .where({ byId, memberId, [end]: keptId })
          .delete();
    }
  },
});

/** `byId` had met `memberId`, whose account was deleted at `createdAt`. */
export interface KeptContact extends Pair {
  /** Their latest interest or opening of contact details. `null` if they had none. */
  dealtAt: number | null;
  /** As in their conversation. `null` if they had none, or a block ended it. */
  lastSeq: number | null;
  lastAt: number | null;
}

export const KeptContact: Table<KeptContact> = defineTable('kept_contacts', {
  key: PAIR,
  noDownload: 'About an account that no longer exists',
  purgeBy: PAIR,
  movedByMerge: ['byId'],
});
