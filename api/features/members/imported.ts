import { defineTable, type Table } from '#api/platform/db/table.ts';
import { isPlaceholderAddress } from '#api/platform/mail/placeholder-address.ts';
import type { MemberFields } from './model.ts';

export interface Invitation {
  memberId: number;
  /** `phone` while no email can reach the member. */
  channel: 'email' | 'phone';
  /** Set while an email waits its turn. */
  dueAt: number | null;
  failures: number;
  mailedAt: number | null;
  /** When staff last made a code to pass on. */
  phonedAt: number | null;
}

/** A row for each imported member who has not yet consented. They are sent nothing else. */
export const Invitation: Table<Invitation> = defineTable('invitations', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
});

/** Blank for an imported member who came without one. */
export const emailOf = ({ email }: Pick<MemberFields, 'email'>) =>
  isPlaceholderAddress(email) ? '' : email;
