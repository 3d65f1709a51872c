import type { SavedStory } from '#shared/contracts/calls/site/words.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Language } from '#shared/domain/languages.ts';
import { shownIn } from '#shared/domain/own-words.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff } from '#api/features/access/models.ts';
import { publishedStories, Story } from './model.ts';

export async function storiesIn(scope: Scope, language: Language) {
  const rows = await publishedStories(scope).orderBy('id', 'desc');
  return rows.flatMap((row) => {
    const [couple, story] = [shownIn(row.couple, language), shownIn(row.story, language)];
    return couple && story ? { id: row.publicId, couple, story } : [];
  });
}

export async function storiesForOwner({ db }: Scope): Promise<SavedStory[]> {
  const rows = await Story.query(db).orderBy('id', 'desc');
  const staff = await Staff.query(db).select('id', 'name');
  return rows.map(({ publicId, version, couple, story, agreedBy: by, agreedOn: on, ...ids }) => {
    const recordedBy = staff.find(({ id }) => id === ids.byStaffId)?.name;
    const members = [ids.firstMemberId, ids.secondMemberId].filter((id) => id !== null);
    return {
      id: publicId,
      version,
      couple,
      story,
      profileNumbers: members.map(profileNumber),
      agreement: by && on && recordedBy ? { by, on, recordedBy } : null,
    };
  });
}
