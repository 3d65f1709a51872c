import type { Input } from '#shared/contracts/table.ts';
import { QUEUED_STATES } from '#shared/domain/drafts.ts';
import type { Language } from '#shared/domain/languages.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, found, invalidField } from '#api/platform/http/api-error.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { storeUpload } from '../media/upload.ts';
import type { Member } from '../members/model.ts';
import { isOfficeRun } from '../members/office-run.ts';
import { findMember, withMember } from '../members/store.ts';
import { attachFile } from '../office/profiles/attach-file.ts';
import { registerAtCounter } from '../office/profiles/create.ts';
import { ERASED } from './end.ts';
import { eraseDraftFiles, openFile } from './files.ts';
import { Draft, DraftFile, summaryOf } from './model.ts';

async function givePhoto(app: Services, { memberId, staffId }: Draft, photoId: string) {
  const member = memberId ? await findMember(app, { id: memberId }) : undefined;
  const by = await Staff.query(app.db).findOne({ id: staffId });
  const bytes = await openFile(app, photoId);
  if (!member || !by || !bytes) return;
  const type = 'profilePhoto';
  const { publicId: fileId } = await storeUpload(app, member, { type, bytes });
  await withMember(app, member, async (tx, locked) => {
    // Another run may have given it, or the family taken the profile over, while it was decoded.
    if (!isOfficeRun(locked) || !(await DraftFile.query(tx.db).findOne({ publicId: photoId })))
      return;
    await attachFile(tx, by, locked, { type, fileId });
    await eraseDraftFiles(tx, [photoId]);
  });
}

/** Any other refusal, as of a member who is gone or has six photos, would come every time. */
function throwIfPassing(error: unknown): void {
  if (!(error instanceof ApiError) || error.code === 'UNAVAILABLE') throw error;
}

export const giveDraftPhotos = defineJob<{ draftId: number; photoIds: string[] }>(
  'drafts.givePhotos',
  async (app, { draftId, photoIds }) => {
    const draft = await Draft.query(app.db).findById(draftId);
    for (const id of photoIds) if (draft) await givePhoto(app, draft, id).catch(throwIfPassing);
    await transact(app, (tx) => eraseDraftFiles(tx, photoIds));
  },
);

/** Makes a profile that the office runs, with no consent recorded. */
export async function acceptDraft(
  tx: Tx,
  by: Staff,
  { draftId, photoIds: wanted = [], ...person }: Input<'/admin/drafts/accept'>,
  language: Language,
): Promise<Member> {
  const draft = found(await Draft.query(tx.db).findOne({ publicId: draftId }).forUpdate());
  if (!QUEUED_STATES.some((state) => state === draft.state)) throw new ApiError('DRAFT_GONE');
  // The counter would take someone with no name for a walk-in, and write to them.
  if (!person.userDetails?.personalDetails?.firstName) {
    throw invalidField('personalDetails.firstName', 'required');
  }
  const member = await registerAtCounter(tx, by, {
    ...person,
    language: person.language ?? language,
  });
  // As a note, which the member's download leaves out: it may name the sender.
  const { fileName, sent } = summaryOf(tx, draft);
  const note = [fileName, sent].filter(Boolean).join(' · ');
  await recordEvent(tx, by, 'enteredFromBiodata', member, { note });
  await Draft.query(tx.db)
    .findById(draft.id)
    .patch({ ...ERASED, state: 'accepted', staffId: by.id, memberId: member.id });

  const files = await DraftFile.query(tx.db).where({ draftId: draft.id });
  const photoIds = [...new Set(wanted)].filter((id) =>
    files.some(({ publicId, holds }) => publicId === id && ['portrait', 'photo'].includes(holds)),
  );
  await eraseDraftFiles(
    tx,
    files.map(({ publicId }) => publicId).filter((id) => !photoIds.includes(id)),
  );
  if (photoIds.length > 0) await giveDraftPhotos.enqueue(tx, { draftId: draft.id, photoIds });
  return member;
}
