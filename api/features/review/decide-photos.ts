import type { Input } from '#shared/contracts/table.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import { queueMail } from '#api/platform/mail/send-mail.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { changeMemberFiles } from '../media/file-use.ts';
import { fileIdOf } from '../members/file-url.ts';
import type { Member, Rejection } from '../members/model.ts';
import { dropClaim } from './claims.ts';
import { rejectionValues } from './tell-rejection.ts';

type Ruling = Input<'/admin/review/photos'>;

export async function decidePhotos(tx: Tx, by: Staff, member: Member, ruling: Ruling) {
  if (ruling.version !== member.version) throw new ApiError('STALE_VERSION');
  if (member.photosSubmittedAt === null) throw new ApiError('DECISION_NOT_ALLOWED');

  const waiting = member.photos.filter((id) => !member.shownPhotos.includes(id));
  const refused = new Set(ruling.reject?.map(fileIdOf));
  const turnedDown = waiting.filter((id) => refused.has(id));
  if (turnedDown.length !== refused.size) throw invalidField('reject', 'invalid');

  const accepted = member.photos.filter((id) => !refused.has(id));
  const photos = accepted.length > 0 ? accepted : member.shownPhotos;
  const photoRejection: Rejection | null =
    refused.size > 0
      ? { reason: ruling.reason ?? 'unsuitablePhoto', note: ruling.note ?? null }
      : null;
  await changeMemberFiles(tx, member, {
    photos,
    shownPhotos: photos,
    photosSubmittedAt: null,
    photoRejection,
  });

  await dropClaim(tx, member);
  await recordEvent(tx, by, 'photosDecided', member, {
    count: refused.size,
    reason: photoRejection?.reason,
    note: photoRejection?.note ?? undefined,
  });
  if (photoRejection) {
    await queueMail(tx, member, 'photosRejected', rejectionValues(member, photoRejection));
  } else {
    await queueMail(tx, member, 'photosApproved');
  }
}
