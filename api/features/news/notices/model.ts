import { Model } from 'objection';
import type { NoticeKind, Wordings } from '#shared/domain/notices.ts';
import type { Scope } from '#api/platform/services.ts';

/** An owner's word to everyone who was a member when it was sent. */
export class NoticeRow extends Model {
  static override tableName = 'notices';
  static override jsonAttributes = ['texts'];

  declare id: number;
  declare publicId: string;
  declare requestKey: string | null;
  declare kind: NoticeKind;
  declare texts: Wordings;
  declare staffId: number;
  declare createdAt: number;
  declare total: number;
  declare queued: number;
  /** Members up to this id have their email in the queue. */
  declare reachedId: number;
  /** The newest member that it is for. */
  declare lastId: number;
  declare finishedAt: number | null;
}

interface NoticeRead {
  memberId: number;
  noticeId: number;
  readAt: number;
}

export const noticeReads = ({ db }: Scope) => db<NoticeRead>('notice_reads');
