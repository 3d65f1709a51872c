import type { Input } from '#shared/contracts/table.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { fileIdOf } from '../members/file-url.ts';
import type { Member, Rejection } from '../members/model.ts';
import { applyUndoably } from './undo.ts';

type Ruling = Input<'/admin/review/photos'>;

export async function decidePhotos(tx: Tx, by: Staff, member: Member, ruling: Ruling) {
  if (ruling.version !== member.version) throw new ApiError('STALE_VERSION');
  if (member.photosSubmittedAt === null) throw new ApiError('DECISION_NOT_ALLOWED');

  const waiting = member.photos.filter((id) => !member.shownPhotos.includes(id));
  const refused = new Set(ruling.reject?.map(fileIdOf));
  const turnedDown = waiting.filter((id) => refused.has(id));
  if (turnedDown.length !== refused.size) throw invalidField('reject', 'invalid');

  const accepted = member.photos.filter((id) => !refused.has(id));
  // If the new main photo is turned down, the one that it was to replace stays.
  const standIn = refused.has(member.photos[0])
    ? member.shownPhotos.filter((id) => !member.photos.includes(id))
    : [];
  const photos = [...standIn, ...accepted];
  const photoRejection: Rejection | null =
    refused.size > 0
      ? { reason: ruling.reason ?? 'unsuitablePhoto', note: ruling.note ?? null }
      : null;
  await recordEvent(tx, by, 'photosDecided', member, {
    count: refused.size,
    reason: photoRejection?.reason,
    note: photoRejection?.note ?? undefined,
  });
  return applyUndoably(tx, by, member, {
    change: { photos, shownPhotos: photos, photosSubmittedAt: null, photoRejection },
    event: photoRejection
      ? { kind: 'photosRejected', rejection: photoRejection }
      : { kind: 'photosApproved', photos: waiting },
  });
}
