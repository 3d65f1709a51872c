import { isPlaceholderAddress } from '#api/platform/mail/placeholder-address.ts';
import type { Scope } from '#api/platform/services.ts';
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
export const invitations = ({ db }: Scope) => db<Invitation>('invitations');

/** Blank for an imported member who came without one. */
export const emailOf = ({ email }: Pick<MemberFields, 'email'>) =>
  isPlaceholderAddress(email) ? '' : email;
