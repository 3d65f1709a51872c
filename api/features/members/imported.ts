import { defineTable, type Table } from '#api/platform/db/table.ts';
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

/** A row for each imported member who has not taken the profile over. */
export const Invitation: Table<Invitation> = defineTable('invitations', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
  movedByMerge: [],
});

/** The address that they sign in with, or else the one that the office was given. Blank for none. */
export const emailOf = ({ email, contactEmail }: Pick<MemberFields, 'email' | 'contactEmail'>) =>
  email ?? contactEmail ?? '';
