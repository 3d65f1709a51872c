import type { AgreementMethod } from '#shared/domain/consents.ts';
import type { Translations } from '#shared/domain/own-words.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';

export interface Story {
  id: number;
  publicId: string;
  version: number;
  couple: Translations;
  story: Translations;
  /** Those of the two who are members. The story is erased with either account. */
  firstMemberId: number | null;
  secondMemberId: number | null;
  /** The couple's agreement to these very words, and who recorded it. All three, or none. */
  agreedBy: AgreementMethod | null;
  agreedOn: string | null;
  byStaffId: number | null;
}

export const Story: Table<Story> = defineTable('success_stories', {
  json: ['couple', 'story'],
  cascade: ['firstMemberId', 'secondMemberId'],
  async download({ db }, { id }) {
    const successStories = await Story.query(db)
      .select('couple', 'story', 'agreedBy', 'agreedOn')
      .where({ firstMemberId: id })
      .orWhere({ secondMemberId: id })
      .orderBy('id');
    return { successStories };
  },
  movedByMerge: ['firstMemberId', 'secondMemberId'],
});

export const NO_AGREEMENT = { agreedBy: null, agreedOn: null, byStaffId: null };

export const publishedStories = ({ db }: Scope) => Story.query(db).whereNotNull('agreedOn');
