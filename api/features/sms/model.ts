import type { Model } from 'objection';
import type { SmsFailure, SmsTemplate } from '#shared/domain/sms.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';

/** What became of one message. Its number and its code are only in its sealed job. */
export interface SmsRow extends Model {
  id: number;
  at: number;
  template: SmsTemplate;
  lastDigits: string;
  /** `null` for a code, which goes to a number whoever has it. */
  memberId: number | null;
  state: 'waiting' | 'submitting' | 'submitted' | 'delivered' | 'failed';
  /** Also set while it waits for a gateway that cannot be reached. */
  failure: SmsFailure | null;
  /** The provider's name for it. */
  reference: string | null;
  /** Sealed JSON: the job to queue if it does not arrive. */
  ifUndelivered: string | null;
}

export const IF_UNDELIVERED = 'sms if undelivered';

export const SmsRow: Table<SmsRow> = defineTable('sms_messages', {
  sealed: { ifUndelivered: () => IF_UNDELIVERED },
  // These have most likely gone since the backup. Their jobs do nothing without them.
  onRestore: ({ db }) => SmsRow.query(db).delete().whereIn('state', ['waiting', 'submitting']),
  cascade: ['memberId'],
  movedByMerge: ['memberId'],
  noDownload: "The gateway's log. The news itself is among the notifications and the history",
  retention: '30 days',
});

/** How many messages were queued on a day in India. */
export const SmsDay: Table<{ day: string; queued: number }> = defineTable('sms_days', {
  key: ['day'],
  aboutMembers: false,
});

export interface SmsCode extends Model {
  /** A digest of the number, the purpose, and the member who asked. */
  slot: string;
  /** The code is worked out from this and the site's key. */
  seed: string;
  sentAt: number;
  expiresAt: number;
}

export const SmsCode: Table<SmsCode> = defineTable('sms_codes', {
  key: ['slot'],
  onRestore: 'empty',
  aboutMembers: false,
});
