import { DAY } from '#shared/domain/calendar.ts';
import type { Language } from '#shared/domain/languages.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '#api/features/members/model.ts';
import { NoticeRow } from './model.ts';
import { inLanguage } from './send.ts';

const LATEST = 20;

export const latestNotices = ({ db }: Scope) =>
  NoticeRow.query(db).orderBy('id', 'desc').limit(LATEST);

export const sentTo = (scope: Scope, member: Member) =>
  latestNotices(scope).where('lastId', '>=', member.id);

export const presentNotice = (notice: NoticeRow, language: Language) => ({
  ...inLanguage(notice.texts, language),
  id: notice.publicId,
  kind: notice.kind,
  at: isoInstant(notice.createdAt),
});

/** Counted from the last reminder or, before the first, from when the oldest member joined. */
export async function reminderDueAt({ db, config }: Scope): Promise<number | null> {
  const last = await NoticeRow.query(db)
    .select('createdAt')
    .findOne({ kind: 'rules' })
    .orderBy('createdAt', 'desc')
    .limit(1);
  const oldest = await Member.query(db).select('joinedAt').orderBy('joinedAt').limit(1).first();
  const since = last?.createdAt ?? oldest?.joinedAt;
  return since === undefined ? null : since + config.rulesReminderDays * DAY;
}
