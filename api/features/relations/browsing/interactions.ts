import { byKey } from '#api/platform/db/index-hints.ts';
import { defineLookUp, type LookUp } from '#api/platform/db/look-up.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Someone } from '#api/features/members/model.ts';
import type { Interest } from '../interests/model.ts';
import type { PhotoRequest } from './models.ts';

/** The interests, photo request, favourite and dismissal between a viewer and one other member. */
export interface Interactions {
  sent: Interest['state'] | null;
  sentAt: number | null;
  received: Interest['state'] | null;
  photoRequest: PhotoRequest['answer'] | null;
  favouriteSince: number | null;
  dismissedAt: number | null;
}

export const NO_INTERACTIONS: Interactions = {
  sent: null,
  sentAt: null,
  received: null,
  photoRequest: null,
  favouriteSince: null,
  dismissedAt: null,
};

export interface ViewerAndMember {
  viewerId: number;
  memberId: number;
}

const joinPair = (table: string, name: string, by: string, about: string) => `
  left join ${table} as ${name} ${byKey()}
    on ${name}.byId = asked.${by} and ${name}.memberId = asked.${about}`;

export const INTERACTIONS: LookUp<ViewerAndMember> = {
  asked: { viewerId: 'number', memberId: 'number' },
  select: `sent.state as sent, sent.createdAt as sentAt, received.state as received,
    request.answer as photoRequest, kept.createdAt as favouriteSince,
    dismissed.createdAt as dismissedAt`,
  joins: [
    joinPair('interests', 'sent', 'viewerId', 'memberId'),
    joinPair('interests', 'received', 'memberId', 'viewerId'),
    joinPair('photo_requests', 'request', 'viewerId', 'memberId'),
    joinPair('favourites', 'kept', 'viewerId', 'memberId'),
    joinPair('dismissals', 'dismissed', 'viewerId', 'memberId'),
  ].join(''),
};

const findInteractions = defineLookUp<ViewerAndMember, Interactions>(INTERACTIONS);

export async function interactionsWith({ db }: Scope, viewer: Someone, other: Someone) {
  const [row] = await findInteractions(db, [{ viewerId: viewer.id, memberId: other.id }]);
  return row ?? NO_INTERACTIONS;
}
