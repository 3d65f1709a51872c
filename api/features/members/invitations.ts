import { defineTable, type Table } from '#api/platform/db/table.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import type { Tx } from '#api/platform/services.ts';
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

/** A row for each profile that the office runs and that has no sign-in. */
export const Invitation: Table<Invitation> = defineTable('invitations', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
  movedByMerge: [],
});

export const channelOf = ({ contactEmail }: MemberFields) => (contactEmail ? 'email' : 'phone');

/** Sends nothing yet. */
export const addInvitations = ({ db }: Tx, members: MemberFields[]) =>
  insertMany(
    db,
    Invitation.tableName,
    members.map((member) => ({ memberId: member.id, channel: channelOf(member), failures: 0 })),
  );
