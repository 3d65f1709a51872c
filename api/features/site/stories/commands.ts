import type { Input } from '#shared/contracts/table.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { shownIn, STORY_LIMITS } from '#shared/domain/own-words.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError, found, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { lockChoices } from '#api/platform/site-settings.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { lockMemberIfAny } from '#api/features/members/store.ts';
import { pastLimit } from '../additions/editing.ts';
import { NO_AGREEMENT, Story } from './model.ts';
import { keptIdOf } from '#api/features/members/merged.ts';

type Given = Input<'/admin/site/stories/save'>;

/** The log names a story by its number alone, so that erasing the story erases the couple. */
const inLog = ({ id }: Story) => ({ subject: `#${id}` });

/** The lock on the site's settings puts all changes of stories in order, additions too. */
async function lockStory(tx: Tx, publicId: string | null | undefined) {
  await lockChoices(tx);
  return publicId ? Story.query(tx.db).findOne({ publicId }) : undefined;
}

async function memberIdIn(tx: Tx, given: Given, field: 'firstProfile' | 'secondProfile') {
  const typed = given[field];
  if (!typed) return null;
  const id = parseProfileNumber(typed);
  if (!id.ok) throw invalidField(field, id.problem);
  const member = await lockMemberIfAny(tx, { id: await keptIdOf(tx, id.value) });
  if (!member) throw invalidField(field, 'noSuchProfile');
  return member.id;
}

async function checkedColumns(tx: Tx, by: Staff, given: Given) {
  const { couple, story, agreement } = given;
  if (!shownIn(couple, 'en')) throw invalidField('couple.en', 'oneLanguage');
  if (!shownIn(story, 'en')) throw invalidField('story.en', 'textInOneLanguage');
  if (agreement && agreement.on > dayInIndia(tx.now())) {
    throw invalidField('agreement.on', 'dateInFuture');
  }
  return {
    couple,
    story,
    firstMemberId: await memberIdIn(tx, given, 'firstProfile'),
    secondMemberId: await memberIdIn(tx, given, 'secondProfile'),
    ...(agreement
      ? { agreedBy: agreement.by, agreedOn: agreement.on, byStaffId: by.id }
      : NO_AGREEMENT),
  };
}

/** A couple agrees to certain words, so no save inherits the agreement of the one before. */
export async function saveStory(tx: Tx, by: Staff, given: Given): Promise<void> {
  const before = await lockStory(tx, given.id);
  if (given.id && found(before).version !== given.version) throw new ApiError('SETTINGS_CHANGED');
  if (!before && (await Story.query(tx.db).resultSize()) >= STORY_LIMITS.stories) {
    throw pastLimit('stories', STORY_LIMITS.stories);
  }

  const columns = { ...(await checkedColumns(tx, by, given)), version: (before?.version ?? 0) + 1 };
  if (before) await Story.query(tx.db).findById(before.id).patch(columns);
  const story =
    before ?? (await Story.query(tx.db).insert({ ...columns, publicId: newPublicId() }));

  if (given.agreement) {
    const { by: reason, on: to } = given.agreement;
    await recordEvent(tx, by, 'storyPublished', null, { ...inLog(story), reason, to });
  } else {
    const action = before?.agreedOn ? 'storyTakenDown' : 'storyDrafted';
    await recordEvent(tx, by, action, null, inLog(story));
  }
}

/** Needs no version: nothing that another owner has done should keep a story up. */
export async function takeDownStory(tx: Tx, by: Staff, publicId: string): Promise<void> {
  const story = await lockStory(tx, publicId);
  if (!story?.agreedOn) return;
  await Story.query(tx.db)
    .findById(story.id)
    .patch({ ...NO_AGREEMENT, version: story.version + 1 });
  await recordEvent(tx, by, 'storyTakenDown', null, inLog(story));
}

export async function removeStory(tx: Tx, by: Staff, publicId: string): Promise<void> {
  const story = await lockStory(tx, publicId);
  if (!story) return;
  await Story.query(tx.db).deleteById(story.id);
  await recordEvent(tx, by, 'storyRemoved', null, inLog(story));
}
