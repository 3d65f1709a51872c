import type { ConfirmationKind } from '#shared/domain/takeover.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { MemberFields } from './model.ts';
import { signInIds, type Sharer } from './sign-in.ts';

export interface Contacts {
  phones: string[];
  email: string | null;
}

/** What a holder can change, and a shut-out puts back. */
const SAVED_COLUMNS = [
  'details',
  'waitingChanges',
  'photos',
  'shownPhotos',
  'documentFront',
  'documentBack',
  'documentType',
  'documentErasedAt',
  'verification',
  'status',
  'submittedAt',
  'rejection',
  'language',
  'lookingFor',
  'photoVisibility',
  'contactVisibility',
  'viewsHiddenAt',
  'digest',
  'newsChannel',
  'pausedAt',
  'withheldAt',
] as const satisfies (keyof MemberFields)[];

export type SavedProfile = Pick<MemberFields, (typeof SAVED_COLUMNS)[number]>;

export const savedProfileOf = (member: SavedProfile) =>
  Object.fromEntries(SAVED_COLUMNS.map((column) => [column, member[column]])) as SavedProfile;

/**
 * Someone is in this profile on one staff member's word. The row stays until another has answered.
 * A one-time code opens every candidate on a sign-in, so each gets a row.
 */
export interface Confirmation {
  memberId: number;
  /** `both` is a take-over whose password a one-time code has since replaced. */
  kind: ConfirmationKind | 'both';
  /** Those who could have let themselves in. Unless they are owners, they may not answer. */
  staffIds: number[];
  openedAt: number;
  /** Where the real family is reached: what the office had before any of them edited it. */
  record: Contacts;
  /** What the holder asked for in its place. */
  wantedMobile: string | null;
  wantedEmail: string | null;
  /** As it was before they came in. */
  profile: SavedProfile;
}

export const Confirmation: Table<Confirmation> = defineTable('confirmations', {
  key: ['memberId'],
  json: ['staffIds', 'record', 'profile'],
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
