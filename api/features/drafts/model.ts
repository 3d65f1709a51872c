import type { Model } from 'objection';
import type { ErrorCode } from '#shared/contracts/errors.ts';
import { QUEUED_STATES, type QueuedState } from '#shared/domain/drafts.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { documentKey } from '../media/model.ts';

/** A biodata that the office was sent. Once it leaves the queue, only its digest says what it was. */
export interface Draft extends Model {
  id: number;
  publicId: string;
  digest: string;
  /** `joined` is a photo that now belongs to the draft in `besideId`. */
  state: QueuedState | 'accepted' | 'discarded' | 'joined';
  /** When it was sent. */
  at: number;
  summary: string | null;
  /** A message or a text file, until it has been read. */
  text: string | null;
  /** The draft that it was sent beside, whose photo it may turn out to be. */
  besideId: number | null;
  /** Who is checking it, or who accepted it. */
  staffId: number | null;
  claimedUntil: number | null;
  memberId: number | null;
}

export interface Summary {
  fileName: string;
  /** In a chat: who sent it, and the time as the chat has it. */
  sent?: string;
  person?: Pick<
    NonNullable<PartialDetails['personalDetails']>,
    'firstName' | 'middleName' | 'lastName' | 'dateOfBirth'
  >;
  phones?: string[];
  hasOriginal?: boolean;
  failure?: ErrorCode;
}

export const purposeOf = (column: 'summary' | 'text', { publicId }: Pick<Draft, 'publicId'>) =>
  `draft ${column} ${publicId}`;

export const Draft: Table<Draft> = defineTable('drafts', {
  sealed: { summary: (row) => purposeOf('summary', row), text: (row) => purposeOf('text', row) },
  digests: ['digest'],
  onRestore: (tx) => Draft.query(tx.db).patch({ claimedUntil: null }),
  noDownload: 'Nothing of a biodata is kept once it has become a profile',
  // So that neither the same chat, sent again, nor a restore brings a deleted member back.
  onDelete: (tx, memberId) => Draft.query(tx.db).where({ memberId }).patch({ state: 'discarded' }),
  purgeBy: ['memberId'],
  retention: 'A year',
  movedByMerge: ['memberId'],
});

/** Sealed and stored like a document. Its bytes never change. */
export interface DraftFile extends Model {
  id: number;
  publicId: string;
  type: 'document';
  /** `sent` is the file as it came. `portrait` was on its page, and `photo` was sent beside it. */
  holds: 'sent' | 'reading' | 'portrait' | 'photo';
  /** `null`, with `unusedSince` set, until the bytes are stored. */
  draftId: number | null;
  unusedSince: number | null;
}

export const DraftFile: Table<DraftFile> = defineTable('draft_files', {
  files: ({ publicId }) => [documentKey(publicId)],
  noDownload: "They are no member's",
  retention: 'Until the draft leaves the queue',
  movedByMerge: [],
});

export const queuedDrafts = ({ db }: Scope) => Draft.query(db).whereIn('state', [...QUEUED_STATES]);

export const sealSummary = ({ vault }: Scope, draft: Pick<Draft, 'publicId'>, summary: Summary) =>
  vault.sealText(JSON.stringify(summary), purposeOf('summary', draft));

/** For a draft that is in the queue. */
export const summaryOf = ({ vault }: Scope, draft: Draft) =>
  JSON.parse(vault.openText(draft.summary ?? '', purposeOf('summary', draft))) as Summary;
