import type { Input } from '#shared/contracts/table.ts';
import type { Area, Masking } from '#shared/domain/masking.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { fileIdOf } from '../members/file-url.ts';
import type { Member } from '../members/model.ts';
import { StoredFile } from './model.ts';
import { explainRefusal } from './refusals.ts';
import { rewriteDocument } from './rewrite-document.ts';

type Request = Input<'/user/document/cover'>;

const documentAt = ({ db }: Services, url: string) =>
  StoredFile.query(db).findOne({ publicId: found(fileIdOf(url)), type: 'document' });

async function setMasking({ db }: Tx, { id }: StoredFile, masking: Masking) {
  await StoredFile.query(db).where({ id }).patch({ masking });
}

async function burnIn(app: Services, image: Buffer, areas: Area[]) {
  return areas.length > 0 ? app.decoder.blackOut(image, areas).catch(explainRefusal) : undefined;
}

/** Only until it is saved to the profile: what reviewers judged must stay as they saw it. */
export async function coverOwnDocument(app: Services, member: Member, { url, areas }: Request) {
  const file = found(await documentAt(app, url).where({ memberId: member.id }));
  // One that was saved and then replaced is unused too, and may be evidence under a legal hold.
  const wasNeverSaved = file.unusedSince === file.createdAt;
  if (!wasNeverSaved) throw new ApiError('DOCUMENT_SUBMITTED');
  const masking = file.masking === 'unsure' || areas.length > 0 ? 'covered' : found(file.masking);
  await rewriteDocument(app, file, async (image) => ({
    image: await burnIn(app, image, areas),
    record: (tx) => setMasking(tx, file, masking),
  }));
  return { masking };
}

export async function blackOutDocument(app: Services, staff: Staff, { url, areas }: Request) {
  const file = found(await documentAt(app, url));
  const action = areas.length > 0 ? 'documentBlackedOut' : 'documentFoundMasked';
  await rewriteDocument(app, file, async (image) => ({
    image: await burnIn(app, image, areas),
    async record(tx) {
      await setMasking(tx, file, 'checked');
      await recordEvent(tx, staff, action, { id: file.memberId });
    },
  }));
  return { masking: 'checked' as const };
}
