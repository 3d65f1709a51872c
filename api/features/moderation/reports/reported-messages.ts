import { defineTable, type Table } from '#api/platform/db/table.ts';

export interface ReportedMessage {
  reportId: number;
  seq: number;
  senderId: number;
  /** Sealed. */
  text: string;
  createdAt: number;
}

export const reportedMessagePurpose = (row: Pick<ReportedMessage, 'reportId' | 'seq'>) =>
  `reported message ${row.reportId} ${row.seq}`;

export const ReportedMessage: Table<ReportedMessage> = defineTable('reported_messages', {
  key: ['reportId', 'seq'],
  sealed: { text: reportedMessagePurpose },
  cascade: ['reportId'],
  noDownload: "A copy of both sides' messages, made for staff",
  movedByMerge: ['senderId'],
});
