import { DAY } from '#shared/domain/calendar.ts';
import type { Language } from '#shared/domain/languages.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '#api/features/members/model.ts';
import { NoticeReader, NoticeRow } from '#api/features/notifications/notices.ts';
import { inLanguage } from './send.ts';

const LATEST = 20;

export const latestNotices = ({ db }: Scope) =>
  NoticeRow.query(db).orderBy('id', 'desc').limit(LATEST);

export function sentTo(scope: Scope, { id: memberId }: Member) {
  const selectedFor = NoticeReader.query(scope.db).select('noticeId').where({ memberId });
  return latestNotices(scope)
    .where('lastId', '>=', memberId)
    .where((notice) => void notice.where({ audience: 'everyone' }).orWhereIn('id', selectedFor));
}

export const presentNotice = (notice: NoticeRow, language: Language) => ({
  ...inLanguage(notice.texts, language),
  id: notice.publicId,
  kind: notice.kind,
  at: isoInstant(notice.createdAt),
});

interface NoticeRead {
  memberId: number;
  noticeId: number;
  readAt: number;
}

export const NoticeRead: Table<NoticeRead> = defineTable('notice_reads', {
  key: ['memberId', 'noticeId'],
  cascade: ['memberId'],
  download: async (scope, member: Member) => ({
    notices: await noticesOf(scope, member, member.language),
  }),
  evidence: { notices: true },
  movedByMerge: ['memberId'],
});

const readBy = async (scope: Scope, member: Member) =>
  new Set(await NoticeRead.query(scope.db).where({ memberId: member.id }).pluck('noticeId'));

export async function noticesOf(scope: Scope, member: Member, language: Language) {
  const read = await readBy(scope, member);
  return (await sentTo(scope, member)).map((notice) => ({
    ...presentNotice(notice, language),
    read: read.has(notice.id),
  }));
}

export async function countUnread(scope: Scope, member: Member): Promise<number> {
  const read = await readBy(scope, member);
  return (await sentTo(scope, member).select('id')).filter(({ id }) => !read.has(id)).length;
}

/** Counted from the last reminder or, before the first, from when the oldest member joined. */
export async function reminderDueAt({ db, config }: Scope): Promise<number | null> {
  const last = await NoticeRow.query(db)
    .select('createdAt')
    .findOne({ kind: 'rules', audience: 'everyone' })
    .orderBy('createdAt', 'desc');
  const oldest = await Member.query(db).select('joinedAt').orderBy('joinedAt').first();
  const since = last?.createdAt ?? oldest?.joinedAt;
  return since === undefined ? null : since + config.rulesReminderDays * DAY;
}
