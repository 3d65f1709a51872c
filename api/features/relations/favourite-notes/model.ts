import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';

/** A note is kept when its favourite is removed, in case that was a mistake. */
interface FavouriteNote {
  id: number;
  byId: number;
  memberId: number;
  /** Sealed. */
  note: string;
  writtenAt: number;
}

export const notePurpose = ({ byId, memberId }: { byId: number; memberId: number }) =>
  `favourite note ${byId} ${memberId}`;

export const openNote = ({ vault }: Scope, row: FavouriteNote) =>
  vault.openText(row.note, notePurpose(row));

export const FavouriteNote: Table<FavouriteNote> = defineTable('favourite_notes', {
  sealed: { note: notePurpose },
  cascade: ['byId', 'memberId'],
  async download(scope, { id }) {
    const written = await FavouriteNote.query(scope.db).where({ byId: id }).orderBy('id');
    const notes = written.map((row) => ({
      profileNumber: profileNumber(row.memberId),
      note: openNote(scope, row),
      at: isoInstant(row.writtenAt),
    }));
    return { notes };
  },
  movedByMerge: ['byId', 'memberId'],
});
