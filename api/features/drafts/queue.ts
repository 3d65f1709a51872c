import type { QueuedDraft } from '#shared/contracts/calls/drafts.ts';
import type { Input } from '#shared/contracts/table.ts';
import { BIODATA_LIMITS } from '#shared/domain/biodata-files.ts';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { DRAFT_LIMITS, type QueuedState } from '#shared/domain/drafts.ts';
import type { Language } from '#shared/domain/languages.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { describeRefusal } from '#api/platform/http/failures.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { Draft, queuedDrafts, summaryOf } from './model.ts';

const CLAIM_LASTS = 10 * MINUTE;

/** Without the texts that are waiting to be read, which may be long. */
export const listedDrafts = (scope: Scope) =>
  queuedDrafts(scope).select('id', 'publicId', 'state', 'at', 'summary').orderBy('id');

export async function countDrafts(scope: Scope): Promise<Record<QueuedState, number>> {
  const count = (state: QueuedState) => Draft.query(scope.db).where({ state }).resultSize();
  return {
    waiting: await count('waiting'),
    ready: await count('ready'),
    unreadable: await count('unreadable'),
  };
}

export function presentDraft(scope: Scope, draft: Draft, language: Language): QueuedDraft {
  const { fileName, sent, person, hasOriginal = false, failure } = summaryOf(scope, draft);
  const refusal = failure && new ApiError(failure, { values: BIODATA_LIMITS });
  return {
    id: draft.publicId,
    fileName,
    sent: sent ?? null,
    fullName:
      [person?.firstName, person?.middleName, person?.lastName].filter(Boolean).join(' ') || null,
    cause: refusal ? describeRefusal(refusal, language).data.message : null,
    opens: hasOriginal,
    erasedAt: isoInstant(draft.at + DRAFT_LIMITS.days * DAY),
  };
}

/**
 * Holds the next draft for one clerk, so that two do not check the same one. A claim only shares
 * out the work: it is the draft's state that lets it be accepted once.
 */
export async function claimDraft(
  scope: Scope,
  by: Staff,
  { draftId, skip = [] }: Input<'/admin/drafts/take'>,
): Promise<Draft | undefined> {
  const { db, now } = scope;
  if (draftId) found(await Draft.query(db).select('id').findOne({ publicId: draftId }));
  await queuedDrafts(scope)
    .where({ staffId: by.id })
    .whereNotNull('claimedUntil')
    .patch({ claimedUntil: null });
  const claim = { staffId: by.id, claimedUntil: now() + CLAIM_LASTS };
  const unclaimed = () =>
    Draft.query(db)
      .whereIn('state', ['ready', 'unreadable'])
      .where((free) => void free.whereNull('claimedUntil').orWhere('claimedUntil', '<=', now()));
  const awaitingPhoto = Draft.query(db)
    .select('besideId')
    .where({ state: 'waiting' })
    .whereNotNull('besideId');

  for (;;) {
    const draft = await (draftId
      ? unclaimed().findOne({ publicId: draftId })
      : unclaimed()
          .where({ state: 'ready' })
          .whereNotIn('publicId', skip)
          .whereNotIn('id', awaitingPhoto)
          .orderBy('id')
          .first());
    if (!draft || (await unclaimed().where({ id: draft.id }).patch(claim))) return draft;
  }
}
