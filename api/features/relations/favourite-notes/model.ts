import type { Scope } from '#api/platform/services.ts';

/** It stays when the heart is cleared, so that a slip of the finger loses nothing. */
interface FavouriteNote {
  id: number;
  byId: number;
  memberId: number;
  /** Sealed. */
  note: string;
  writtenAt: number;
}

export const favouriteNotes = ({ db }: Scope) => db<FavouriteNote>('favourite_notes');

export const notePurpose = ({ byId, memberId }: { byId: number; memberId: number }) =>
  `favourite note ${byId} ${memberId}`;

export const openNote = ({ vault }: Scope, row: FavouriteNote) =>
  vault.openText(row.note, notePurpose(row));
