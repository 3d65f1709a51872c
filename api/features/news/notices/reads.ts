import type { Language } from '#shared/domain/languages.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentNotice, sentTo } from './queries.ts';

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
