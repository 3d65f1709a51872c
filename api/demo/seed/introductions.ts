import { DAY } from '#shared/domain/calendar.ts';
import type { Answer, IntroductionWay } from '#shared/domain/introductions.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { Staff } from '#api/features/access/models.ts';
import { introduce, recordAnswer } from '#api/features/introductions/commands.ts';
import { introducibleTo } from '#api/features/introductions/eligibility.ts';
import { introductionsBetween } from '#api/features/introductions/model.ts';
import { ageOf } from '#api/features/members/details.ts';
import { mayBeShown } from '#api/features/members/eligibility.ts';
import { Member } from '#api/features/members/model.ts';
import type { Office } from './staff.ts';

/** How each was made, and what the groom's and the bride's families have said. Oldest first. */
const STORIES: [IntroductionWay, Answer, Answer][] = [
  ['paper', 'engaged', 'engaged'],
  ['paper', 'met', 'met'],
  ['link', 'yes', 'no'],
  ['link', 'yes', 'yes'],
  ['link', 'yes', 'waiting'],
  ['paper', 'waiting', 'waiting'],
];

/** Introductions at every stage, between listed profiles that the office runs. */
export async function seedIntroductions(tx: Tx, office: Office): Promise<void> {
  const clerk = found(await Staff.query(tx.db).findById(office.support));
  const officeRun = await Member.query(tx.db).whereNotNull('officeRunAt').orderBy('id');
  const age = ({ details }: Member) => ageOf(details, tx.now()) ?? 0;
  const listed = officeRun
    .filter((member) => mayBeShown(member, tx.now()))
    .sort((a, b) => age(a) - age(b));
  const withGender = (gender: string) =>
    listed.filter(({ details }) => details.personalDetails?.gender === gender);
  const [grooms, brides] = [withGender('Male'), withGender('Female')];

  for (const [index, [how, his, hers]] of STORIES.entries()) {
    const [he, she] = [grooms[index], brides[index]];
    if (!he || !she || !(await introducibleTo(tx, he))(she)) continue;
    const listedAt = Math.max(he.approvedAt ?? 0, she.approvedAt ?? 0);
    const at = Math.max(listedAt, tx.now() - (STORIES.length - index) * 3 * DAY);
    const then = { ...tx, now: () => at };
    await introduce(then, clerk, { userId: he.publicId, otherIds: [she.publicId], how });
    const made = found(await introductionsBetween(tx, he, [she.id]).first());
    await recordAnswer(then, clerk, await recordAnswer(then, clerk, made, he, his), she, hers);
  }
}
