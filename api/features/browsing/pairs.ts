import type { Scope } from '#api/platform/services.ts';

/** Member `byId` did something about member `memberId`. */
export interface Pair {
  byId: number;
  memberId: number;
  createdAt: number;
}

interface PhotoRequest extends Pair {
  answer: 'waiting' | 'granted' | 'declined';
}

export const favourites = ({ db }: Scope) => db<Pair>('favourites');
export const blocks = ({ db }: Scope) => db<Pair>('blocks');
export const profileViews = ({ db }: Scope) => db<Pair>('profile_views');
export const contactReveals = ({ db }: Scope) => db<Pair>('contact_reveals');
export const photoRequests = ({ db }: Scope) => db<PhotoRequest>('photo_requests');

export const pairOf = (by: { id: number }, about: { id: number }) => ({
  byId: by.id,
  memberId: about.id,
});

export const NEWEST_FIRST = [
  { column: 'createdAt', order: 'desc' },
  { column: 'byId', order: 'desc' },
  { column: 'memberId', order: 'desc' },
];
