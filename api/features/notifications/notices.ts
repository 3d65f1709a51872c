import type { Model } from 'objection';
import type { NoticeKind, Wordings } from '#shared/domain/notices.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';

/** An owner's announcement to a selection, or to everyone who was a member when it was sent. */
export interface NoticeRow extends Model {
  id: number;
  publicId: string;
  requestKey: string | null;
  kind: NoticeKind;
  texts: Wordings;
  staffId: number;
  createdAt: number;
  audience: 'everyone' | 'selection';
  /** How many it could reach when it was sent, and how many it could not. */
  total: number;
  unreached: number;
  queued: number;
  /** Members up to this id have their email in the queue. */
  reachedId: number;
  /** The newest member that it is for. */
  lastId: number;
  finishedAt: number | null;
}

export const NoticeRow: Table<NoticeRow> = defineTable('notices', {
  json: ['texts'],
  aboutMembers: false,
});

/** The members of the selection that a notice was sent to. */
export const NoticeReader: Table<{ noticeId: number; memberId: number }> = defineTable(
  'notice_readers',
  {
    key: ['noticeId', 'memberId'],
    cascade: ['memberId'],
    noDownload: 'The notices themselves are in the download',
    movedByMerge: ['memberId'],
  },
);
