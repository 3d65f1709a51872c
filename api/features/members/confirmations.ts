import type { ConfirmationKind } from '#shared/domain/takeover.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { signInIds, type Sharer } from './sign-in.ts';

export interface Contacts {
  phones: string[];
  email: string | null;
}

/** Someone is in the account on one staff member's word. The row stays until another has answered. */
export interface Confirmation {
  memberId: number;
  kind: ConfirmationKind;
  /** Those who could have let themselves in. Unless they are owners, they may not answer. */
  staffIds: number[];
  openedAt: number;
  /** Where the real family is reached: what the office had before any of them edited it. */
  record: Contacts;
  /** What the holder asked for in its place. */
  wantedMobile: string | null;
  wantedEmail: string | null;
}

export const Confirmation: Table<Confirmation> = defineTable('confirmations', {
  key: ['memberId'],
  json: ['staffIds', 'record'],
  cascade: ['memberId'],
  noDownload: 'There is no download while it waits',
  movedByMerge: [],
});

/** Those of every candidate on the member's sign-in. */
export const confirmationsOf = ({ db }: Scope, member: Sharer) =>
  Confirmation.query(db).whereIn('memberId', signInIds(member));

/** Guards what a clerk in a family's account must not do or see. `only` narrows the rows that count. */
export async function requireConfirmedHolder(
  scope: Scope,
  member: Sharer,
  only: (waiting: Confirmation) => boolean = () => true,
): Promise<void> {
  if ((await confirmationsOf(scope, member)).some(only)) throw new ApiError('AWAITS_CONFIRMATION');
}
