import type { Knex } from 'knex';
import type { Scope } from '#api/platform/services.ts';

/** Member `byId` did something about member `memberId`. */
export interface Pair {
  byId: number;
  memberId: number;
  createdAt: number;
}

export interface Block extends Pair {
  /** The deleted account that `byId` blocked, if this is a copy for its owner's next one. */
  inheritedFrom: number | null;
}

/** `byId` had met `memberId`, whose account was deleted at `createdAt`. */
export interface KeptContact extends Pair {
  /** Their latest interest or opening of contact details. `null` if they had none. */
  dealtAt: number | null;
  /** As in their conversation. `null` if they had none, or a block ended it. */
  lastSeq: number | null;
  lastAt: number | null;
}

export interface PhotoRequest extends Pair {
  answer: 'waiting' | 'granted' | 'declined';
}

export interface Interest extends Pair {
  /** A block leaves an interest `withdrawn`, whether it was waiting or accepted. */
  state: 'waiting' | 'accepted' | 'declined' | 'withdrawn';
  /** Sealed. On acceptance it moves into the conversation. */
  note: string | null;
  answeredAt: number | null;
}

/** `byId`'s side of an accepted interest. The other member has a row of their own. */
export interface Conversation extends Pair {
  lastAt: number;
  lastSeq: number;
  readSeq: number;
  unread: number;
}

export const favourites = ({ db }: Scope) => db<Pair>('favourites');
export const blocks = ({ db }: Scope) => db<Block>('blocks');
/** Against accounts that have been deleted, until their purge. */
export const keptBlocks = ({ db }: Scope) => db<Block>('kept_blocks');
export const keptContacts = ({ db }: Scope) => db<KeptContact>('kept_contacts');
export const profileViews = ({ db }: Scope) => db<Pair>('profile_views');
export const contactReveals = ({ db }: Scope) => db<Pair>('contact_reveals');
export const photoRequests = ({ db }: Scope) => db<PhotoRequest>('photo_requests');
export const interests = ({ db }: Scope) => db<Interest>('interests');
export const conversations = ({ db }: Scope) => db<Conversation>('conversations');

export const pairOf = (by: { id: number }, about: { id: number }) => ({
  byId: by.id,
  memberId: about.id,
});

/** A condition for the rows of two members about each other. */
export const eitherWay =
  (one: { id: number }, other: { id: number }) => (rows: Knex.QueryBuilder) =>
    void rows.where(pairOf(one, other)).orWhere(pairOf(other, one));

/** Leaves out the rows whose `column` is someone who blocked the viewer, or whom they blocked. */
export const unblocked = (
  scope: Scope,
  rows: Knex.QueryBuilder,
  viewer: { id: number },
  column: string,
): Knex.QueryBuilder =>
  rows
    .whereNotIn(column, blocks(scope).select('memberId').where({ byId: viewer.id }))
    .whereNotIn(column, blocks(scope).select('byId').where({ memberId: viewer.id }));

export const NEWEST_FIRST = [
  { column: 'createdAt', order: 'desc' },
  { column: 'byId', order: 'desc' },
  { column: 'memberId', order: 'desc' },
];
