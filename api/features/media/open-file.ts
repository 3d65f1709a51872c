import { maySeeDocuments } from '#shared/domain/staff.ts';
import type { PhotoSize } from '#shared/domain/uploads.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Services } from '#api/platform/services.ts';
import type { Callers } from '../access/admit.ts';
import { recordEvent } from '../audit/record.ts';
import { maySeePhoto } from '#api/features/relations/browsing/photo-access.ts';
import { findMember } from '../members/store.ts';
import { documentKey, photoKey, type StoredFile } from './model.ts';

type Viewer = Callers['memberOrStaff'];

export async function openDocument(app: Services, { member, staff }: Viewer, file: StoredFile) {
  if (staff && maySeeDocuments(staff.role)) {
    await recordEvent(app, staff, 'documentViewed', { id: file.memberId });
  } else if (member?.id !== file.memberId) {
    throw new ApiError(staff ? 'FORBIDDEN' : 'NOT_FOUND');
  }
  const key = documentKey(file.publicId);
  return app.vault.open(found(await app.storage.get(key)), key);
}

export async function openPhoto(app: Services, viewer: Viewer, file: StoredFile, size: PhotoSize) {
  const { member, staff } = viewer;
  if (!staff && member?.id !== file.memberId) {
    const owner = found(await findMember(app, { id: file.memberId }));
    if (!(await maySeePhoto(app, found(member), owner, file.publicId))) {
      throw new ApiError('NOT_FOUND');
    }
  }
  return found(await app.storage.get(photoKey(file.publicId, size)));
}
